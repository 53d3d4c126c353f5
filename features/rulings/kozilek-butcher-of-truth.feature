Feature: Kozilek, Butcher of Truth

  @ruling:kozilek-butcher-of-truth:69024faa @cr:702.86a
  Rule: Annihilator resolves before blocks

    Scenario: The would-be blockers are gone
      Given Alice controls "Kozilek, Butcher of Truth"
      And Bob controls 4 "Grizzly Bears"
      When Alice attacks Bob with "Kozilek, Butcher of Truth"
      And the stack resolves
      Then Bob controls no creatures
      And it is Alice's declare attackers step

  @ruling:kozilek-butcher-of-truth:2250c8e4 @cr:506.4c
  Rule: Sacrificing the attacked planeswalker leaves nothing to hit

    Scenario: Bob takes no damage
      Given Alice controls "Kozilek, Butcher of Truth"
      And Bob controls "Jace Beleren"
      When Alice attacks "Jace Beleren" with "Kozilek, Butcher of Truth"
      And the stack resolves
      Then Bob has "Jace Beleren" in graveyard
      And "Kozilek, Butcher of Truth" is attacking
      When combat ends
      Then Bob has 20 life

  @ruling:kozilek-butcher-of-truth:175b8ba0 @cr:603.3 @cr:113.7a
  Rule: The four cards come even if it is countered

    Scenario: Counterspell does not stop the draw
      Given Alice has "Kozilek, Butcher of Truth" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Kozilek, Butcher of Truth"
      And Bob casts and resolves "Counterspell" targeting "Kozilek, Butcher of Truth"
      Then "Kozilek, Butcher of Truth" was countered
      And Alice has 4 cards in hand
