Feature: Plumb the Forbidden

  @ruling:plumb-the-forbidden:eca48ac4 @cr:601.2i
  Rule: A sacrificed magecraft creature sees nothing

    @pending
    Scenario: Archmage Emeritus draws no extra cards
      Given Alice controls "Archmage Emeritus"
      And Alice has "Plumb the Forbidden" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Plumb the Forbidden" sacrificing "Archmage Emeritus"
      Then Alice has 2 cards in hand
      And Alice has 18 life

  @ruling:plumb-the-forbidden:561fdf6b @cr:707.10
  Rule: Magecraft triggers for each copy

    @pending
    Scenario: Two sacrifices make three Treasures
      Given Alice controls "Storm-Kiln Artist", "Grizzly Bears" and "Llanowar Elves"
      And Alice has "Plumb the Forbidden" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Plumb the Forbidden" sacrificing "Grizzly Bears" and "Llanowar Elves"
      Then Alice controls 3 Treasure tokens
