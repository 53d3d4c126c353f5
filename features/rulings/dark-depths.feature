Feature: Dark Depths

  @ruling:dark-depths:eb59839e
  Rule: It has no mana ability

    Scenario: It enters icy and makes nothing
      Given Alice has "Dark Depths" in hand
      When Alice plays "Dark Depths"
      Then "Dark Depths" has 10 ice counters
      And "Dark Depths" could produce no mana

  @ruling:dark-depths:f8243987 @cr:603.8
  Rule: Its state trigger comes back when countered

    Scenario: Stifle only delays Marit Lage
      Given Alice controls "Dark Depths" with 1 ice counter
      And Bob has "Stifle" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates "Dark Depths"
      And the top of the stack resolves
      And Bob casts and resolves "Stifle" targeting the top of the stack
      Then "Dark Depths" has triggered 2 times
      And Alice controls 1 Avatar token

  @ruling:dark-depths:88cfb27a @cr:118.12
  Rule: It must be sacrificed to make the token

    Scenario: Bounced in response it makes nothing
      Given Alice controls "Dark Depths" with 1 ice counter
      And Bob has "Boomerang" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates "Dark Depths"
      And the top of the stack resolves
      And Bob casts and resolves "Boomerang" targeting "Dark Depths"
      Then Alice has "Dark Depths" in hand
      And Alice controls no tokens
