Feature: Vampiric Tutor

  @ruling:vampiric-tutor:e95df603
  Rule: Shuffling and placing the card are one action, so no other card is shown

    Scenario: Under Courser of Kruphix the only other card is never revealed
      Given Alice controls "Courser of Kruphix"
      And Alice's library is "Shock", "Island"
      And Alice has "Vampiric Tutor" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Vampiric Tutor"
      And Alice chooses "Shock"
      Then Alice's library was shuffled
      And Alice's library is "Shock", "Island"
      And "Island" was not revealed
      And Bob can look at "Shock"

    Scenario: A card found lower down is revealed on top
      Given Alice controls "Courser of Kruphix"
      And Alice's library is "Shock", "Island"
      And Alice has "Vampiric Tutor" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Vampiric Tutor"
      And Alice chooses "Island"
      Then "Island" was revealed
      And Bob cannot look at "Shock"
