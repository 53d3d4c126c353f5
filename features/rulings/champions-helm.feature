Feature: Champion's Helm

  @ruling:champions-helm:5cd245c6 @cr:702.11b
  Rule: The hexproof serves the creature's controller

    Scenario: Alice cannot target Bob's legend wearing her Helm
      Given Bob controls "Isamaru, Hound of Konda"
      And Alice controls "Champion's Helm" attached to "Isamaru, Hound of Konda"
      And Alice has "Shock" in hand
      And Bob has "Giant Growth" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      Then Alice cannot cast "Shock" targeting "Isamaru, Hound of Konda"
      And Bob can cast "Giant Growth" targeting "Isamaru, Hound of Konda"
