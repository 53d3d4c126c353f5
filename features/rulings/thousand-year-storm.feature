Feature: Thousand-Year Storm

  @ruling:thousand-year-storm:bbb93a40
  Rule: Countered spells still count

    Scenario: A countered Shock earns a copy
      Given Alice controls "Thousand-Year Storm"
      And Alice has "Shock" and "Angel's Mercy" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Shock" targeting Bob
      And Bob casts and resolves "Counterspell" targeting "Shock"
      And Alice casts and resolves "Angel's Mercy"
      Then Alice has 34 life

  @ruling:thousand-year-storm:45b82e1f
  Rule: Untargeted spells are copied

    Scenario: Divination draws four
      Given Alice controls "Thousand-Year Storm"
      And Alice has "Shock" and "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And Alice casts and resolves "Divination"
      Then Alice has 4 cards in hand

  @ruling:thousand-year-storm:c266b56b @cr:608.2h
  Rule: Copies are made even if the original is countered

    Scenario: One copy still gains seven
      Given Alice controls "Thousand-Year Storm"
      And Alice has "Shock" and "Angel's Mercy" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And Alice casts "Angel's Mercy"
      And Bob casts and resolves "Counterspell" targeting "Angel's Mercy"
      Then Alice has 27 life

  @ruling:thousand-year-storm:c3f60f26 @cr:707.10c
  Rule: Copies may be aimed elsewhere

    Scenario: One Shock for Bob and one for the Bears
      Given Alice controls "Thousand-Year Storm"
      And Bob controls "Grizzly Bears"
      And Alice has "Angel's Mercy" and "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Angel's Mercy"
      And Alice casts and resolves "Shock" targeting Bob
      And Alice changes the target to "Grizzly Bears"
      Then Bob has 18 life
      And "Grizzly Bears" is in Bob's graveyard

  @ruling:thousand-year-storm:72aec7f8 @cr:700.2g
  Rule: The mode is copied

    Scenario: Boros Charm deals four twice
      Given Alice controls "Thousand-Year Storm"
      And Alice has "Angel's Mercy" and "Boros Charm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Angel's Mercy"
      And Alice casts and resolves "Boros Charm" choosing mode 1 targeting Bob
      And Alice keeps the targets
      Then Bob has 12 life

  @ruling:thousand-year-storm:2c146ec6 @cr:707.10
  Rule: X is copied

    Scenario: Blaze for three hits twice
      Given Alice controls "Thousand-Year Storm"
      And Alice has "Angel's Mercy" and "Blaze" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Angel's Mercy"
      And Alice casts and resolves "Blaze" with X=3 targeting Bob
      And Alice keeps the targets
      Then Bob has 14 life

  @ruling:thousand-year-storm:ca93ae1e @cr:707.10
  Rule: A paid kicker carries over

    Scenario: Burst Lightning deals four twice
      Given Alice controls "Thousand-Year Storm"
      And Alice has "Angel's Mercy" and "Burst Lightning" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Angel's Mercy"
      And Alice casts and resolves "Burst Lightning" kicked targeting Bob
      And Alice keeps the targets
      Then Bob has 12 life

  @ruling:thousand-year-storm:55170be3 @cr:707.10
  Rule: Copies are not cast and add nothing to the count

    Scenario: The third spell gets two copies
      Given Alice controls "Thousand-Year Storm"
      And Alice has "Shock", "Divination" and "Angel's Mercy" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And Alice casts and resolves "Divination"
      And Alice casts and resolves "Angel's Mercy"
      Then Alice has 41 life
      And "Thousand-Year Storm" has triggered 3 times

  @ruling:thousand-year-storm:ef9092ee @cr:608.2g
  Rule: Spells that one effect casts are cast one by one, in the order their caster likes

    Scenario: Cast last from Epic Experiment, Sacred Nectar is copied twice
      Given Alice controls "Thousand-Year Storm"
      And the top of Alice's library is "Chaplain's Blessing", "Sacred Nectar"
      And Alice has "Epic Experiment" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Epic Experiment" with X=2
      And Alice casts "Chaplain's Blessing"
      And Alice casts "Sacred Nectar"
      And the stack resolves
      Then Alice has 42 life

    Scenario: Cast last, Chaplain's Blessing is copied twice
      Given Alice controls "Thousand-Year Storm"
      And the top of Alice's library is "Chaplain's Blessing", "Sacred Nectar"
      And Alice has "Epic Experiment" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Epic Experiment" with X=2
      And Alice casts "Sacred Nectar"
      And Alice casts "Chaplain's Blessing"
      And the stack resolves
      Then Alice has 43 life
