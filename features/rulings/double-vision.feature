Feature: Double Vision

  @ruling:double-vision:e9020eba @cr:608.2h
  Rule: A countered spell is still copied

    Scenario: Divination draws two through Counterspell
      Given Alice controls "Double Vision"
      And Alice has "Divination" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Divination"
      And Bob casts and resolves "Counterspell" targeting "Divination"
      Then "Divination" was countered
      And Alice has 2 cards in hand

  @ruling:double-vision:da116fed @cr:707.10
  Rule: Spells without targets are copied too

    Scenario: Divination draws four
      Given Alice controls "Double Vision"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      Then Alice has 4 cards in hand

  @ruling:double-vision:110477f4 @cr:707.10
  Rule: The copy has the same X

    Scenario: Two Blazes for three
      Given Alice controls "Double Vision"
      And Alice has "Blaze" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Blaze" with X=3 targeting Bob
      And Alice keeps the targets
      Then Bob has 14 life

  @ruling:double-vision:42ab07c7 @cr:700.2g
  Rule: The copy has the same mode

    Scenario: Both Boros Charms deal four
      Given Alice controls "Double Vision"
      And Alice has "Boros Charm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Boros Charm" choosing mode 1 targeting Bob
      And Alice keeps the targets
      Then Bob has 12 life

  @ruling:double-vision:6d553d3c
  Rule: A spell cast before it arrived was the first

    Scenario: The Bolt is not copied but next turn's Revitalize is
      Given Alice has "Shock", "Double Vision", "Lightning Bolt" and "Revitalize" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And Alice casts and resolves "Double Vision"
      And Alice casts and resolves "Lightning Bolt" targeting Bob
      Then Bob has 15 life
      When the turn ends
      And Alice casts and resolves "Revitalize"
      Then Alice has 26 life

  @ruling:double-vision:5389d1ba @cr:707.10
  Rule: The copy is not cast

    Scenario: Guttersnipe triggers once
      Given Alice controls "Double Vision" and "Guttersnipe"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      Then Alice has 4 cards in hand
      And Bob has 18 life

  @ruling:double-vision:9e7cf30a @cr:707.10c
  Rule: New targets are optional and must be legal

    Scenario: The copy can go to the Bears but not the Scout
      Given Alice controls "Double Vision"
      And Bob controls "Grizzly Bears" and "Gladecover Scout"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts "Lightning Bolt" targeting Bob
      And the top of the stack resolves
      Then Alice cannot choose "Gladecover Scout"
      When Alice changes the target to "Grizzly Bears"
      And the stack resolves
      Then Bob has "Grizzly Bears" in graveyard
      And Bob has 17 life

  @ruling:double-vision:4c491911 @cr:707.10
  Rule: Costs paid for the original count for the copy

    Scenario: Fling's copy deals the Giant's power too
      Given Alice controls "Double Vision" and "Hill Giant"
      And Alice has "Fling" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fling" targeting Bob
      And Alice keeps the targets
      Then Bob has 14 life
