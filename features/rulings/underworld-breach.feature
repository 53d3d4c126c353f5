Feature: Underworld Breach

  @ruling:underworld-breach:adbd2968 @cr:117.3b
  Rule: A card that hits the graveyard can escape before opponents act

    Scenario: Divination is recast at once
      Given Alice controls "Underworld Breach"
      And Alice has 3 cards in graveyard
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      Then Alice has priority
      When Alice casts and resolves "Divination" using escape
      Then Alice has 4 cards in hand

  @ruling:underworld-breach:2bef9bd7 @cr:601.2a
  Rule: An escaping card leaves the graveyard at once

    Scenario: It cannot be exiled in response
      Given Alice controls "Underworld Breach"
      And Alice has "Shock" in graveyard
      And Alice has 3 cards in graveyard
      And Bob has "Cremate" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Shock" using escape targeting Bob
      Then "Shock" is on the stack
      And Bob cannot cast "Cremate" targeting "Shock"

  @ruling:underworld-breach:70703601 @cr:118.6
  Rule: A card with no mana cost cannot escape

    Scenario: Ancestral Vision stays put where Divination can go
      Given Alice has "Ancestral Vision" and "Divination" in graveyard
      And Alice has 3 cards in graveyard
      And Alice has "Underworld Breach" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Underworld Breach"
      Then Alice cannot cast "Ancestral Vision" using escape
      And Alice can cast "Divination" using escape

  @ruling:underworld-breach:0a9e9a71 @cr:709.3
  Rule: A split card escapes for the cost of one half

    Scenario: Two lands and three cards cast Fire
      Given Alice controls "Underworld Breach" and 2 "Mountain"
      And Alice has "Fire // Ice" in graveyard
      And Alice has 3 cards in graveyard
      When Alice casts and resolves "Fire" using escape dividing 2 to Bob
      Then Bob has 18 life
      And Alice has 1 card in graveyard

  @ruling:underworld-breach:657b6475 @cr:702.138a
  Rule: Escape keeps the card's usual timing

    Scenario: In the end step only the instant can escape
      Given it is Alice's upkeep
      And Alice controls "Underworld Breach"
      And Alice has "Shock" and "Divination" in graveyard
      And Alice has 3 cards in graveyard
      And Alice has unlimited mana
      Then Alice cannot cast "Divination" using escape
      When Alice casts and resolves "Shock" using escape targeting Bob
      Then Bob has 18 life

  @ruling:underworld-breach:4d8cdff1 @cr:118.9d
  Rule: Taxes apply on top of the escape cost

    Scenario: An escaped Shock costs two but has mana value one
      Given Alice controls "Underworld Breach", "Sphere of Resistance" and 3 "Mountain"
      And Alice has "Shock" in graveyard
      And Alice has 3 cards in graveyard
      When Alice casts "Shock" using escape targeting Bob
      Then Alice controls 2 tapped lands
      And "Shock" has mana value 1

  @ruling:underworld-breach:7ba49edb @cr:702.138a
  Rule: An escaped spell goes back to the graveyard

    Scenario: Shock escapes twice
      Given Alice controls "Underworld Breach"
      And Alice has "Shock" in graveyard
      And Alice has 6 cards in graveyard
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" using escape targeting Bob
      And Alice casts and resolves "Shock" using escape targeting Bob
      Then Bob has 16 life
      And "Shock" is in Alice's graveyard

  @ruling:underworld-breach:5c79ad84 @cr:702.34a
  Rule: Only the chosen permission applies

    Scenario: A flashback card that escapes is not exiled
      Given Alice controls "Underworld Breach"
      And Alice has "Think Twice" in graveyard
      And Alice has 3 cards in graveyard
      And Alice has unlimited mana
      When Alice casts and resolves "Think Twice" using escape
      Then "Think Twice" is in Alice's graveyard
      And Alice has 1 card in hand

  @ruling:underworld-breach:1eaa807a @cr:118.9d
  Rule: Additional costs are still due on an escaping spell

    Scenario: Tormenting Voice needs its discard
      Given Alice controls "Underworld Breach"
      And Alice has "Tormenting Voice" in graveyard
      And Alice has 3 cards in graveyard
      And Alice has unlimited mana
      Then Alice cannot cast "Tormenting Voice" using escape
      When Alice applies the effect "Draw a card."
      And Alice casts and resolves "Tormenting Voice" using escape
      Then Alice has 2 cards in hand

  @ruling:underworld-breach:18d1af54 @cr:601.2h
  Rule: A card discarded or sacrificed for the spell can be one of the three exiled

    Scenario: Tormenting Voice escapes with two other cards and the discard
      Given Alice controls "Underworld Breach"
      And Alice has "Tormenting Voice", "Island" and "Swamp" in graveyard
      And Alice has "Forest" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Tormenting Voice" using escape
      Then "Forest" is in exile
      And Alice has 3 cards in exile
      And Alice has 2 cards in hand

    Scenario: Village Rites escapes with two other cards and the sacrifice
      Given Alice controls "Underworld Breach" and "Grizzly Bears"
      And Alice has "Village Rites", "Island" and "Swamp" in graveyard
      And Alice has unlimited mana
      When Alice casts and resolves "Village Rites" using escape
      Then "Grizzly Bears" is in exile
      And Alice has 2 cards in hand

    Scenario: Divination, with no such cost, is a card short
      Given Alice controls "Underworld Breach"
      And Alice has "Divination", "Island" and "Swamp" in graveyard
      And Alice has unlimited mana
      Then Alice cannot cast "Divination" using escape
      When Alice applies the effect "Mill a card."
      Then Alice can cast "Divination" using escape
