Feature: Rile

  Background:
    Given Alice controls "Niv-Mizzet, the Firemind" with 3 damage
    And Alice has unlimited mana

  @ruling:rile:d9f6e7f1
  Rule: A creature that Rile finishes off is still there when the card is drawn

    Scenario: Niv-Mizzet sees the draw before it dies
      Given Alice has "Rile" in hand
      When Alice casts and resolves "Rile" targeting "Niv-Mizzet"
      And Alice targets Bob
      Then "Niv-Mizzet" died
      And Bob has 19 life

    Scenario: It misses a draw that comes from the next spell
      Given Alice has "Shock" and "Reach Through Mists" in hand
      When Alice casts and resolves "Shock" targeting "Niv-Mizzet"
      And Alice casts and resolves "Reach Through Mists"
      Then Alice has 1 card in hand
      And "Niv-Mizzet" has not triggered
