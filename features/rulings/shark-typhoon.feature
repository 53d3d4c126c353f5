Feature: Shark Typhoon

  @ruling:shark-typhoon:7cd3e911 @cr:202.3e
  Rule: X on the stack counts toward the Shark

    Scenario: Blaze for three makes a 4/4
      Given Alice controls "Shark Typhoon"
      And Alice has "Blaze" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Blaze" with X=3 targeting Bob
      Then the "Shark" token is 4/4

  @ruling:shark-typhoon:5cd0b673 @cr:107.3a
  Rule: Cycling for zero makes a Shark that dies

    Scenario: The token comes and goes
      Given Alice has "Shark Typhoon" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Shark Typhoon" with X=0
      Then the "Shark" token died
      And Alice has 1 card in hand

  @ruling:shark-typhoon:226894c2 @cr:702.29c
  Rule: The cycle trigger resolves before the draw

    Scenario: The Shark arrives first
      Given Alice has "Shark Typhoon" in hand
      And Alice has unlimited mana
      When Alice activates "Shark Typhoon" with X=2
      And the top of the stack resolves
      Then the "Shark" token is 2/2
      And Alice has no cards in hand

  @ruling:shark-typhoon:c880a06d @cr:113.9
  Rule: Cycling and its trigger are not spells

    Scenario: Counterspell has no target
      Given Alice has "Shark Typhoon" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates "Shark Typhoon" with X=2
      Then the stack has 2 objects
      And Bob cannot cast "Counterspell"

  @ruling:shark-typhoon:4f413e65 @cr:113.7a
  Rule: The draw and the trigger are countered separately

    Scenario: Stifling the Shark leaves the card
      Given Alice has "Shark Typhoon" in hand
      And Bob has "Stifle" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates "Shark Typhoon" with X=2
      And Bob casts and resolves "Stifle" targeting the triggered ability of "Shark Typhoon"
      Then Alice has 1 card in hand
      And Alice controls no tokens
      And "Shark Typhoon" has triggered 1 time
