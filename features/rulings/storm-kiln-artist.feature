Feature: Storm-Kiln Artist

  @ruling:storm-kiln-artist:b8036599
  Rule: Different magecraft abilities share one trigger event

    Scenario: One Shock sets off two of them
      Given Alice controls "Storm-Kiln Artist" and "Archmage Emeritus"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      Then Alice controls 1 Treasure token
      And Alice has 1 card in hand

  @ruling:storm-kiln-artist:806f41bf @cr:707.10
  Rule: Copying a spell sets off magecraft

    Scenario: A copy of Bob's Shock makes a Treasure
      Given Alice controls "Storm-Kiln Artist"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Bob casts "Shock" targeting Alice
      And Alice applies the effect "Copy target instant or sorcery spell." targeting "Shock"
      And the stack resolves
      Then Alice controls 1 Treasure token

  @ruling:storm-kiln-artist:00ebfe63 @cr:603.2c
  Rule: Each of several copies sets it off

    Scenario: Two storm copies make two more Treasures
      Given Alice controls "Storm-Kiln Artist"
      And Alice has "Ornithopter", "Grizzly Bears" and "Empty the Warrens" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ornithopter"
      And Alice casts and resolves "Grizzly Bears"
      And Alice casts and resolves "Empty the Warrens"
      Then Alice controls 3 Treasure tokens

  @ruling:storm-kiln-artist:ae7a446c @cr:707.12
  Rule: Copying a card is not copying a spell, but casting that copy counts

    Scenario: Mizzix's Mastery and the copy it casts make two Treasures in all
      Given Alice controls "Storm-Kiln Artist"
      And Alice has "Divination" in graveyard
      And Alice has "Mizzix's Mastery" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Mizzix's Mastery" targeting "Divination"
      And Alice chooses yes
      Then Alice controls 2 Treasure tokens
      And Alice has 2 cards in hand
