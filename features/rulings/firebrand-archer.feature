Feature: Firebrand Archer

  @ruling:firebrand-archer:77e77329 @cr:603.3 @cr:113.7a
  Rule: The damage comes first and survives a counter

    Scenario: Sol Ring is countered and Bob takes one
      Given Alice controls "Firebrand Archer"
      And Alice has "Sol Ring" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Sol Ring"
      And Bob casts and resolves "Counterspell" targeting "Sol Ring"
      Then Alice has "Sol Ring" in graveyard
      And Bob has 19 life
