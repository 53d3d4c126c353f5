Feature: Sangromancer

  @ruling:sangromancer:86ff16e3 @cr:603.10a
  Rule: It sees each opposing creature that dies with it

    Scenario: Wrath of God on it and two of Bob's creatures triggers it twice
      Given Alice controls "Sangromancer"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      And Alice chooses yes
      And Alice chooses yes
      Then Alice has 26 life
      And "Sangromancer" has triggered 2 times
