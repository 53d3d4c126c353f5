Feature: Fork

  @ruling:fork:8ea45039 @ruling:fork:3b4e9abc @cr:707.10
  Rule: Additional costs are not paid again

    Scenario: Tormenting Voice draws four for one discard
      Given Alice has 2 cards in hand
      And Alice has "Tormenting Voice" and "Fork" in hand
      And Alice has unlimited mana
      When Alice casts "Tormenting Voice" discarding "Blank Card"
      And Alice casts and resolves "Fork" targeting "Tormenting Voice"
      Then Alice has 5 cards in hand

  @ruling:fork:ffbfb3b6 @cr:700.2g
  Rule: Only targets can be changed

    Scenario: A forked Boros Charm keeps its mode
      Given Alice has "Boros Charm" and "Fork" in hand
      And Alice has unlimited mana
      When Alice casts "Boros Charm" choosing mode 1 targeting Bob
      And Alice casts and resolves "Fork" targeting "Boros Charm"
      And Alice keeps the targets
      Then Bob has 12 life

  @ruling:fork:4e11787c @cr:702.27a @cr:704.5e
  Rule: Buyback on the copy returns no card

    Scenario: Only the original Searing Touch comes back
      Given Alice has "Searing Touch" and "Fork" in hand
      And Alice has unlimited mana
      When Alice casts "Searing Touch" using buyback targeting Bob
      And Alice casts and resolves "Fork" targeting "Searing Touch"
      And Alice keeps the targets
      Then Bob has 18 life
      And Alice has 1 card in hand

  @ruling:fork:900f73ad @cr:707.10
  Rule: The copy is not cast

    Scenario: Guttersnipe sees two spells and not three
      Given Alice controls "Guttersnipe"
      And Alice has "Divination" and "Fork" in hand
      And Alice has unlimited mana
      When Alice casts "Divination"
      And Alice casts and resolves "Fork" targeting "Divination"
      Then Alice has 4 cards in hand
      And Bob has 16 life

  @ruling:fork:02b6bfd6 @cr:608.2n
  Rule: Fork is gone while its copy waits

    Scenario: Two Divinations on the stack and Fork in the graveyard
      Given Alice has "Divination" and "Fork" in hand
      And Alice has unlimited mana
      When Alice casts "Divination"
      And Alice casts "Fork" targeting "Divination"
      And the top of the stack resolves
      Then Alice has "Fork" in graveyard
      And the stack has 2 objects

  @ruling:fork:7e9d9eeb @ruling:fork:75b4322a @cr:707.9b
  Rule: The copy keeps the mana cost but is red

    Scenario: A red Divination that costs blue
      Given Alice has "Divination" and "Fork" in hand
      And Alice has unlimited mana
      When Alice casts "Divination"
      And Alice casts "Fork" targeting "Divination"
      And the top of the stack resolves
      Then the copy of "Divination" is red and monocolored
      And the copy of "Divination" has mana cost {2}{U}

  @ruling:fork:e62369a9 @cr:707.10c @cr:608.2b
  Rule: A copied counterspell may be aimed at Fork, in vain

    Scenario: The original Counterspell still does its work
      Given Alice has "Divination" and "Fork" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Divination"
      And Bob casts "Counterspell" targeting "Divination"
      And Alice casts and resolves "Fork" targeting "Counterspell"
      And Alice changes the target to "Fork"
      Then "Fork" was not countered
      And "Divination" was countered

  @ruling:fork:fc760889 @cr:707.10
  Rule: The copy has the same X

    Scenario: Two Blazes for three
      Given Alice has "Blaze" and "Fork" in hand
      And Alice has unlimited mana
      When Alice casts "Blaze" with X=3 targeting Bob
      And Alice casts and resolves "Fork" targeting "Blaze"
      And Alice keeps the targets
      Then Bob has 14 life

  @ruling:fork:bfbc49b6 @cr:707.10
  Rule: The copy is kicked only if the original was

    Scenario: Kicked, eight in all
      Given Alice has "Burst Lightning" and "Fork" in hand
      And Alice has unlimited mana
      When Alice casts "Burst Lightning" kicked targeting Bob
      And Alice casts and resolves "Fork" targeting "Burst Lightning"
      And Alice keeps the targets
      Then Bob has 12 life

    Scenario: Unkicked, four in all
      Given Alice has "Burst Lightning" and "Fork" in hand
      And Alice has unlimited mana
      When Alice casts "Burst Lightning" targeting Bob
      And Alice casts and resolves "Fork" targeting "Burst Lightning"
      And Alice keeps the targets
      Then Bob has 16 life
