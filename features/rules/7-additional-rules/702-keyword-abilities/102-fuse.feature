Feature: Fuse

  @cr:702.102a @cr:702.102c
  Rule: Both halves may be cast together from hand, for both costs

    Scenario: Wear and Tear destroy two permanents
      Given Alice has "Wear // Tear" in hand
      And Bob controls "Sol Ring" and "Glorious Anthem"
      And Alice's mana pool is {R}{R}{W}
      When Alice casts and resolves "Wear // Tear" using fuse targeting "Sol Ring" and "Glorious Anthem"
      Then Bob controls no permanents
      And Alice's mana pool is empty

    Scenario: A card cast from a graveyard can't be fused
      Given Alice has "Wear // Tear" in graveyard
      And Alice has "Past in Flames" in hand
      And Bob controls "Sol Ring" and "Glorious Anthem"
      And Alice has unlimited mana
      When Alice casts and resolves "Past in Flames"
      Then Alice cannot cast "Wear // Tear" using fuse using flashback targeting "Sol Ring" and "Glorious Anthem"
      And Alice can cast "Wear" using flashback targeting "Sol Ring"

  @cr:702.102a
  Rule: Fusing takes a split card that has fuse

    Scenario: Neither a plain split card nor a one-part card can be fused
      Given Alice has "Fire // Ice" and "Shock" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Fire // Ice" using fuse because of rule 702.102a
      And Alice cannot cast "Shock" targeting Bob using fuse because of rule 702.102a

  @cr:702.102b
  Rule: A fused spell has the characteristics of both halves

    Scenario: It is red and white, with mana value 3
      Given Alice has "Wear // Tear" in hand
      And Bob controls "Sol Ring" and "Glorious Anthem"
      And Alice has unlimited mana
      When Alice casts "Wear // Tear" using fuse targeting "Sol Ring" and "Glorious Anthem"
      Then "Wear // Tear" is red, white and on the stack
      And "Wear // Tear" has mana value 3

    Scenario: Wear cast alone is only red, with mana value 2
      Given Alice has "Wear // Tear" in hand
      And Bob controls "Sol Ring"
      And Alice has unlimited mana
      When Alice casts "Wear" targeting "Sol Ring"
      Then "Wear // Tear" is red and monocolored
      And "Wear // Tear" has mana value 2

  @cr:702.102d
  Rule: The left half resolves first

    Scenario: Far returns one creature before Away takes the other
      Given Alice has "Far // Away" in hand
      And Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has unlimited mana
      When Alice casts and resolves "Far // Away" using fuse targeting "Grizzly Bears" and Bob
      Then "Grizzly Bears" is in Bob's hand
      And "Hill Giant" is in Bob's graveyard
