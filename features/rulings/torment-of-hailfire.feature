Feature: Torment of Hailfire

  @ruling:torment-of-hailfire:f76e83ec @cr:107.3a
  Rule: For zero it does nothing

    Scenario: Bob keeps everything
      Given Bob has 1 card in hand
      And Alice has "Torment of Hailfire" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Torment of Hailfire" with X=0
      Then Bob has 20 life
      And Bob has 1 card in hand
      And "Torment of Hailfire" is in Alice's graveyard

  @ruling:torment-of-hailfire:093fe288
  Rule: The victim may always take the life loss

    Scenario: Bob keeps his card and his Bears
      Given Bob has 1 card in hand
      And Bob controls "Grizzly Bears"
      And Alice has "Torment of Hailfire" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Torment of Hailfire" with X=2
      And Bob declines
      And Bob declines
      Then Bob has 14 life
      And Bob has 1 card in hand
      And "Grizzly Bears" is on the battlefield
