Feature: Gravecrawler

  @ruling:gravecrawler:b94ccabe @cr:302.1
  Rule: It keeps creature timing

    Scenario: Castable in the main phase but not the end step
      Given Alice has "Gravecrawler" in graveyard
      And Alice controls "Walking Corpse"
      And Alice has unlimited mana
      Then Alice can cast "Gravecrawler"
      When the game moves to the end step
      Then Alice cannot cast "Gravecrawler"

  @ruling:gravecrawler:09b889e0 @cr:601.3
  Rule: The Zombie is needed only to start casting

    Scenario: It resolves after the Corpse is killed
      Given Alice has "Gravecrawler" in graveyard
      And Alice controls "Walking Corpse"
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Gravecrawler"
      And Bob casts and resolves "Shock" targeting "Walking Corpse"
      Then "Gravecrawler" is on the battlefield
