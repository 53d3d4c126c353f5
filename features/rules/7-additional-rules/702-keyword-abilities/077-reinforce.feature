Feature: Reinforce

  @cr:702.77a
  Rule: The card is discarded to put counters on a creature

    Scenario: The Bombardier gives two counters
      Given Alice has "Burrenton Bombardier" in hand
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Burrenton Bombardier" targeting "Grizzly Bears"
      Then "Grizzly Bears" has 2 +1/+1 counter
      And "Burrenton Bombardier" is in Alice's graveyard

  @cr:702.77b
  Rule: The ability exists in other zones but can't be used there

    Scenario: The creature on the battlefield still has it
      Given Alice controls "Grizzly Bears"
      And Alice has "Burrenton Bombardier" in hand
      And Alice has unlimited mana
      Then Alice can activate "Burrenton Bombardier" targeting "Grizzly Bears"
      When Alice casts and resolves "Burrenton Bombardier"
      Then "Burrenton Bombardier" has 1 activated ability
      And Alice cannot activate "Burrenton Bombardier" targeting "Grizzly Bears"
