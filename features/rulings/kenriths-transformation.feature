Feature: Kenrith's Transformation

  @ruling:kenriths-transformation:60413caa @cr:608.3b
  Rule: If it never enters, no card is drawn

    Scenario: The Bears are bounced in response
      Given Bob controls "Grizzly Bears"
      And Alice has "Kenrith's Transformation" in hand
      And Bob has "Unsummon" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Kenrith's Transformation" targeting "Grizzly Bears"
      And Bob casts and resolves "Unsummon" targeting "Grizzly Bears"
      Then Alice has "Kenrith's Transformation" in graveyard
      And Alice has no cards in hand

    Scenario: Unanswered, it draws
      Given Bob controls "Grizzly Bears"
      And Alice has "Kenrith's Transformation" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Kenrith's Transformation" targeting "Grizzly Bears"
      Then Alice has 1 card in hand
      And "Grizzly Bears" is an Elk

  @ruling:kenriths-transformation:18d03143 @cr:613.1f @cr:613.7
  Rule: Later abilities stick

    Scenario: The Elk can be given flying
      Given Alice controls "Grizzly Bears"
      And Alice has "Kenrith's Transformation" and "Jump" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Kenrith's Transformation" targeting "Grizzly Bears"
      And Alice casts and resolves "Jump" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 3/3
      And "Grizzly Bears" has flying

  @ruling:kenriths-transformation:89a851d0 @cr:613.4b @cr:613.7
  Rule: Setting effects go by timestamp

    Scenario: It beats an earlier one and loses to a later one
      Given Bob controls "Grizzly Bears"
      And Alice has "Kenrith's Transformation" in hand
      And Alice has unlimited mana
      When Bob applies the effect "Target creature has base power and toughness 4/4 until end of turn." targeting "Grizzly Bears"
      And Alice casts and resolves "Kenrith's Transformation" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 3/3
      When Bob applies the effect "Target creature has base power and toughness 5/5 until end of turn." targeting "Grizzly Bears"
      Then "Grizzly Bears" is 5/5

  @ruling:kenriths-transformation:4875c9cf @cr:613.4c
  Rule: Earlier bonuses and counters still apply

    Scenario: Giant Growth and a counter make a 7/7 Elk
      Given Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice has "Giant Growth" and "Kenrith's Transformation" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      And Alice casts and resolves "Kenrith's Transformation" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 7/7

  @ruling:kenriths-transformation:b8eaeb24 @cr:205.1a @cr:105.3
  Rule: Colors and types are replaced but supertypes stay

    Scenario: Karn is a legendary green Elk and no artifact
      Given Bob controls "Karn, Silver Golem"
      And Alice has "Kenrith's Transformation" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Kenrith's Transformation" targeting "Karn, Silver Golem"
      Then "Karn, Silver Golem" has the type line "Legendary Creature — Elk"
      And "Karn, Silver Golem" is green

  @ruling:kenriths-transformation:d0cdd223 @cr:613.1d
  Rule: A temporary creature stays an Elk

    Scenario: Mutavault is still a creature next turn
      Given Alice controls "Mutavault"
      And Alice has "Kenrith's Transformation" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Mutavault"
      And Alice casts and resolves "Kenrith's Transformation" targeting "Mutavault"
      And the turn ends
      Then "Mutavault" is a 3/3 Elk creature

  @ruling:kenriths-transformation:2e042510 @cr:704.5g
  Rule: Marked damage can become lethal

    Scenario: A Wurm with three damage dies as an Elk
      Given Bob controls "Craw Wurm"
      And Alice has "Lightning Bolt" and "Kenrith's Transformation" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting "Craw Wurm"
      And Alice casts and resolves "Kenrith's Transformation" targeting "Craw Wurm"
      Then Bob has "Craw Wurm" in graveyard
