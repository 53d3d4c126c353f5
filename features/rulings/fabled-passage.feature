Feature: Fabled Passage

  @ruling:fabled-passage:50d7a586 @cr:608.2c
  Rule: The land enters tapped and is untapped afterwards

    Scenario: Amulet of Vigor sees it arrive tapped
      Given Alice controls "Fabled Passage", "Amulet of Vigor" and 3 "Island"
      And the top of Alice's library is "Forest"
      And Alice has unlimited mana
      When Alice activates "Fabled Passage"
      And the top of the stack resolves
      And Alice chooses "Forest"
      Then "Forest" is untapped and on the battlefield
      And "Amulet of Vigor" has triggered 1 time

  @ruling:fabled-passage:0d06c092 @cr:608.2c
  Rule: The new land counts toward four, the Passage does not

    Scenario: Three other lands are enough
      Given Alice controls "Fabled Passage" and 3 "Island"
      And the top of Alice's library is "Forest"
      And Alice has unlimited mana
      When Alice activates and resolves "Fabled Passage"
      And Alice chooses "Forest"
      Then "Forest" is untapped and on the battlefield

    Scenario: Two other lands are not
      Given Alice controls "Fabled Passage" and 2 "Island"
      And the top of Alice's library is "Forest"
      And Alice has unlimited mana
      When Alice activates and resolves "Fabled Passage"
      And Alice chooses "Forest"
      Then "Forest" is tapped and on the battlefield
