Feature: Blackblade Reforged

  @ruling:blackblade-reforged:932ad023 @cr:702.6c
  Rule: The cheap equip takes only a legendary creature

    Scenario: Isamaru qualifies and the Bears do not
      Given Alice controls "Blackblade Reforged", "Isamaru, Hound of Konda" and "Grizzly Bears"
      And Alice has unlimited mana
      Then Alice cannot activate ability 1 of "Blackblade Reforged" targeting "Grizzly Bears"
      When Alice activates and resolves ability 1 of "Blackblade Reforged" targeting "Isamaru, Hound of Konda"
      Then "Blackblade Reforged" is attached to "Isamaru, Hound of Konda"

  @ruling:blackblade-reforged:4d4eb41d @cr:702.6c @cr:608.2b
  Rule: Being legendary matters only while the cheap equip is activated and resolves

    Scenario: It stays on a legend that turns into Bears
      Given Alice controls "Blackblade Reforged", "Isamaru, Hound of Konda" and "Grizzly Bears"
      And Alice has "Cytoshape" in hand
      And Alice has unlimited mana
      Then Alice cannot activate the "{3}" ability of "Blackblade Reforged" targeting "Grizzly Bears"
      When Alice activates and resolves the "{3}" ability of "Blackblade Reforged" targeting "Isamaru"
      And Alice casts and resolves "Cytoshape" targeting "Isamaru"
      Then "Isamaru" is not legendary
      And "Blackblade Reforged" is attached to "Isamaru"

    Scenario: Turned into Bears in response, the legend is not equipped
      Given Alice controls "Blackblade Reforged", "Isamaru, Hound of Konda" and "Grizzly Bears"
      And Alice has "Cytoshape" in hand
      And Alice has unlimited mana
      When Alice activates the "{3}" ability of "Blackblade Reforged" targeting "Isamaru"
      And Alice casts and resolves "Cytoshape" targeting "Isamaru"
      Then "Blackblade Reforged" is not attached
