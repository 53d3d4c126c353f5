Feature: Bident of Thassa

  @ruling:bident-of-thassa:185919f5 @cr:508.1b @cr:508.1d
  Rule: The attacker still picks what to attack

    Scenario: Bob may send the Bears at Jace
      Given it is Bob's turn
      And Alice controls "Bident of Thassa" and "Jace Beleren"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has unlimited mana
      When Alice activates and resolves "Bident of Thassa"
      Then Bob cannot attack Alice with "Hill Giant"
      And Bob can attack "Jace Beleren" with "Grizzly Bears" and "Hill Giant"

  @ruling:bident-of-thassa:e1a8f036 @cr:508.1d
  Rule: Tapped creatures are excused

    Scenario: Only the untapped Giant has to attack
      Given it is Bob's turn
      And Alice controls "Bident of Thassa"
      And Bob controls "Grizzly Bears" tapped
      And Bob controls "Hill Giant"
      And Alice has unlimited mana
      When Alice activates and resolves "Bident of Thassa"
      And combat ends
      Then Alice has 17 life
