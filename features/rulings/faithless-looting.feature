Feature: Faithless Looting

  @ruling:faithless-looting:ff09db8b
  Rule: Nothing happens between the draws and the discards

    Scenario: Draw triggers are still waiting after the discards
      Given Bob controls "Underworld Dreams"
      And Alice has "Faithless Looting" in hand
      And Alice has unlimited mana
      When Alice casts "Faithless Looting"
      And the top of the stack resolves
      Then Alice has no cards in hand
      And Alice has 20 life
      And the stack has 2 objects

  @ruling:faithless-looting:f3089c2f @cr:601.2f @cr:118.9c @cr:118.9d
  Rule: Taxes apply to flashback, and mana value stays one

    Scenario: Sphere of Resistance makes flashback cost four
      Given Alice has "Faithless Looting" in graveyard
      And Bob controls "Sphere of Resistance"
      And Alice has unlimited mana
      Then "Faithless Looting" would cost {3}{R} using flashback
      When Alice casts "Faithless Looting" using flashback
      Then "Faithless Looting" has mana value 1
      And "Faithless Looting" is on the stack

  @ruling:faithless-looting:70e56a25 @cr:702.34a
  Rule: Flashback casts it from the graveyard for its own price and exiles it

    Scenario: Three mana loots again and the card is gone
      Given Alice has "Faithless Looting" in graveyard
      And Alice's mana pool is {R}{R}{R}
      When Alice casts and resolves "Faithless Looting" using flashback
      Then "Faithless Looting" is in exile
      And Alice's mana pool is empty
      And Alice has 2 cards in graveyard

  @ruling:faithless-looting:a30bbeda @cr:702.34a @cr:307.1
  Rule: Flashback keeps sorcery timing

    Scenario: It is castable in the main phase but not the end step
      Given Alice has "Faithless Looting" in graveyard
      And Alice has unlimited mana
      Then Alice can cast "Faithless Looting" using flashback
      When the game moves to the end step
      Then Alice cannot cast "Faithless Looting" using flashback

  @ruling:faithless-looting:314bfc59 @cr:117.3b
  Rule: The active player may flash it back before anyone else acts

    Scenario: Alice has priority right after it resolves
      Given Alice has "Faithless Looting" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Faithless Looting"
      Then Alice has priority
      And Alice can cast "Faithless Looting" using flashback

  @ruling:faithless-looting:cc24332d @cr:702.34a
  Rule: However it leaves the stack, a flashed-back spell is exiled

    Scenario: Countered, it goes to exile
      Given Alice has "Faithless Looting" in graveyard
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Faithless Looting" using flashback
      And Bob casts and resolves "Counterspell" targeting "Faithless Looting"
      Then "Faithless Looting" is in exile

  @ruling:faithless-looting:f0e1e8d3 @cr:702.34a
  Rule: It need not have been cast before

    Scenario: A milled Looting can be flashed back
      Given the top of Alice's library is "Faithless Looting"
      And Alice has unlimited mana
      When Alice applies the effect "Mill a card."
      And Alice casts and resolves "Faithless Looting" using flashback
      Then "Faithless Looting" is in exile
