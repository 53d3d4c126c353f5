Feature: Transmute

  @cr:702.53a
  Rule: Transmute trades the card for one of the same mana value

    Scenario: A three-mana card finds a three-mana card
      Given Alice has "Drift of Phantasms" in hand
      And the top of Alice's library is "Grizzly Bears", "Wind Drake"
      And Alice has unlimited mana
      When Alice activates and resolves "Drift of Phantasms"
      Then Alice cannot choose "Grizzly Bears"
      When Alice chooses "Wind Drake"
      Then "Wind Drake" is in Alice's hand
      And "Drift of Phantasms" is in Alice's graveyard

    Scenario: It is done only as a sorcery
      Given Alice has "Drift of Phantasms" in hand
      And Alice has unlimited mana
      Then Alice can activate "Drift of Phantasms"
      When the game moves to the end step
      Then Alice cannot activate "Drift of Phantasms"

  @cr:702.53b
  Rule: The ability exists in other zones but can't be used there

    Scenario: The creature on the battlefield still has it
      Given Alice has "Drift of Phantasms" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Drift of Phantasms"
      Then "Drift of Phantasms" has 1 activated ability
      And Alice cannot activate "Drift of Phantasms"
