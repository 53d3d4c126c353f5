Feature: Living weapon

  @cr:702.92a
  Rule: The Equipment makes a Germ and attaches to it

    Scenario: The Germ lives on the Husk's bonus
      Given Alice has "Flayer Husk" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Flayer Husk"
      Then Alice controls 1 1/1 black Phyrexian Germ creature token
      And "Flayer Husk" is attached

    Scenario: Of two Germs only the equipped one lives
      Given Alice has "Flayer Husk" in hand
      And Alice controls "Parallel Lives"
      And Alice has unlimited mana
      When Alice casts and resolves "Flayer Husk"
      Then Alice controls 1 creature token
