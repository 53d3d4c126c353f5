Feature: Beast Whisperer

  @ruling:beast-whisperer:188ae4c5 @cr:603.3 @cr:113.7a
  Rule: The draw comes first and survives a counter

    Scenario: The Bears are countered and the card is still drawn
      Given Alice controls "Beast Whisperer"
      And Alice has "Grizzly Bears" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grizzly Bears"
      And Bob casts and resolves "Counterspell" targeting "Grizzly Bears"
      Then Alice has "Grizzly Bears" in graveyard
      And Alice has 1 card in hand
