Feature: Sigil of the Empty Throne

  @ruling:sigil-of-the-empty-throne:8c70a847 @cr:113.6
  Rule: Casting it does not trigger it

    Scenario: Only the next enchantment makes an Angel
      Given Alice has "Sigil of the Empty Throne" and "Glorious Anthem" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sigil of the Empty Throne"
      Then Alice controls no tokens
      When Alice casts and resolves "Glorious Anthem"
      Then Alice controls 1 Angel token
