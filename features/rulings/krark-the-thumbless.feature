Feature: Krark, the Thumbless

  @ruling:krark-the-thumbless:81012806 @cr:701.6a
  Rule: Returning the spell is not countering it

    Scenario: Abrupt Decay goes back to hand
      Given Alice controls "Krark, the Thumbless"
      And Bob controls "Grizzly Bears"
      And Alice has "Abrupt Decay" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Abrupt Decay" targeting "Grizzly Bears"
      And Alice loses the flip
      Then Alice has "Abrupt Decay" in hand
      And "Abrupt Decay" was cast
      And "Grizzly Bears" is on the battlefield

  @ruling:krark-the-thumbless:bc7a6ee5 @cr:113.7a
  Rule: Other cast triggers are unaffected by the return

    Scenario: Guttersnipe still deals two
      Given Alice controls "Krark, the Thumbless" and "Guttersnipe"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      And Alice orders "Krark, the Thumbless" to resolve first
      And Alice loses the flip
      Then Alice has "Divination" in hand
      And Bob has 18 life

  @ruling:krark-the-thumbless:27615d14 @cr:405.2
  Rule: The copy resolves first

    Scenario: Two cards with the original still waiting
      Given Alice controls "Krark, the Thumbless"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts "Divination"
      And the top of the stack resolves
      And Alice wins the flip
      And the top of the stack resolves
      Then Alice has 2 cards in hand
      And "Divination" is on the stack

  @ruling:krark-the-thumbless:764f4659 @cr:707.10
  Rule: Spells without targets are copied too

    Scenario: Revitalize gains six
      Given Alice controls "Krark, the Thumbless"
      And Alice has "Revitalize" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Revitalize"
      And Alice wins the flip
      Then Alice has 26 life

  @ruling:krark-the-thumbless:53e0c17a @cr:608.2h
  Rule: A won flip copies even a countered spell

    Scenario: Divination draws two through Counterspell
      Given Alice controls "Krark, the Thumbless"
      And Alice has "Divination" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Divination"
      And Bob casts and resolves "Counterspell" targeting "Divination"
      And Alice wins the flip
      Then "Divination" was countered
      And Alice has 2 cards in hand

  @ruling:krark-the-thumbless:076e91c7 @cr:400.7
  Rule: A lost flip does not fetch back a countered spell

    Scenario: Divination stays in the graveyard
      Given Alice controls "Krark, the Thumbless"
      And Alice has "Divination" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Divination"
      And Bob casts and resolves "Counterspell" targeting "Divination"
      And Alice loses the flip
      Then Alice has "Divination" in graveyard
      And "Krark, the Thumbless" has triggered 1 time

  @ruling:krark-the-thumbless:42b858e2 @cr:707.10c
  Rule: The copy may get a new target

    Scenario: The second Bolt kills the Bears
      Given Alice controls "Krark, the Thumbless"
      And Bob controls "Grizzly Bears"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting Bob
      And Alice wins the flip
      And Alice changes the target to "Grizzly Bears"
      Then Bob has "Grizzly Bears" in graveyard
      And Bob has 17 life

  @ruling:krark-the-thumbless:a0cba454 @cr:700.2g
  Rule: The copy has the same mode

    Scenario: Both Boros Charms deal four
      Given Alice controls "Krark, the Thumbless"
      And Alice has "Boros Charm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Boros Charm" choosing mode 1 targeting Bob
      And Alice wins the flip
      And Alice keeps the targets
      Then Bob has 12 life

  @ruling:krark-the-thumbless:2eb567d5 @cr:707.10
  Rule: The copy divides damage the same way

    Scenario: Arc Lightning's two and one are repeated
      Given Alice controls "Krark, the Thumbless"
      And Bob controls "Craw Wurm"
      And Alice has "Arc Lightning" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Arc Lightning" dividing 2 to Bob and 1 to "Craw Wurm"
      And Alice wins the flip
      And Alice keeps the targets
      Then Bob has 16 life
      And "Craw Wurm" has 2 damage

  @ruling:krark-the-thumbless:27636432 @cr:707.10
  Rule: The copy is not cast

    Scenario: Krark does not trigger on his own copy
      Given Alice controls "Krark, the Thumbless"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      And Alice wins the flip
      Then Alice has 4 cards in hand
      And "Krark, the Thumbless" has triggered 1 time
