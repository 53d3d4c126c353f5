Feature: Blackblade Reforged

  @ruling:blackblade-reforged:932ad023 @cr:702.6c
  Rule: The cheap equip takes only a legendary creature

    Scenario: Isamaru qualifies and the Bears do not
      Given Alice controls "Blackblade Reforged", "Isamaru, Hound of Konda" and "Grizzly Bears"
      And Alice has unlimited mana
      Then Alice cannot activate ability 1 of "Blackblade Reforged" targeting "Grizzly Bears"
      When Alice activates and resolves ability 1 of "Blackblade Reforged" targeting "Isamaru, Hound of Konda"
      Then "Blackblade Reforged" is attached to "Isamaru, Hound of Konda"
