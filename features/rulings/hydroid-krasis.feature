Feature: Hydroid Krasis

  @ruling:hydroid-krasis:82453408 @cr:603.3 @cr:113.7a
  Rule: The cards and life come even if it is countered

    Scenario: X of four gives two of each
      Given Alice has "Hydroid Krasis" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Hydroid Krasis" with X=4
      And Bob casts and resolves "Counterspell" targeting "Hydroid Krasis"
      Then Alice has "Hydroid Krasis" in graveyard
      And Alice has 2 cards in hand
      And Alice has 22 life
