Feature: Sensei's Divining Top

  @ruling:senseis-divining-top:c0cd6327 @cr:400.7
  Rule: If the Top has left, the card is drawn and the Top stays put

    Scenario: Destroyed in response, it remains in the graveyard
      Given Alice controls "Sensei's Divining Top"
      And Alice has unlimited mana
      When Alice activates ability 2 of "Sensei's Divining Top"
      And Alice applies the effect "Destroy target permanent." targeting "Sensei's Divining Top"
      And the stack resolves
      Then Alice has 1 card in hand
      And "Sensei's Divining Top" is in Alice's graveyard

  @ruling:senseis-divining-top:39ec4634 @cr:405.5
  Rule: The draw may be used in response to the look

    Scenario: The Top is among the three cards rearranged
      Given Alice controls "Sensei's Divining Top"
      And the top of Alice's library is "Forest", "Island", "Mountain"
      And Alice has unlimited mana
      When Alice activates ability 1 of "Sensei's Divining Top"
      And Alice activates ability 2 of "Sensei's Divining Top"
      And the stack resolves
      And Alice orders "Island", "Mountain" and "Sensei's Divining Top" from the top
      Then "Forest" is in Alice's hand
      And the top of Alice's library is "Island", "Mountain" and "Sensei's Divining Top"
