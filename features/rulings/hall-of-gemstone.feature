Feature: Hall of Gemstone

  @ruling:hall-of-gemstone:a83e1057 @cr:106.6
  Rule: Restrictions survive the change of color

    Scenario: Ziggurat mana turned red still cannot pay for Shock
      Given it is Bob's end step
      And Alice controls "Hall of Gemstone" and "Ancient Ziggurat"
      And Alice has "Shock" in hand
      When the game moves to Alice's upkeep
      And the stack resolves
      And Alice chooses red
      And Alice taps "Ancient Ziggurat" for {G}
      Then Alice's mana pool is {R}
      And Alice cannot cast "Shock" for lack of mana

  @ruling:hall-of-gemstone:c8a9376a @cr:106.12b
  Rule: A land that makes no mana still makes none

    Scenario: Gaea's Cradle is dry while a Forest makes red
      Given it is Bob's end step
      And Alice controls "Hall of Gemstone", "Forest" and "Gaea's Cradle"
      When the game moves to Alice's upkeep
      And the stack resolves
      And Alice chooses red
      And Alice taps "Forest" and "Gaea's Cradle" for mana
      Then Alice's mana pool is {R}

  @ruling:hall-of-gemstone:58efa997 @cr:106.1b
  Rule: Colorless mana is left alone

    Scenario: Wastes and a Forest make colorless and red
      Given it is Bob's end step
      And Alice controls "Hall of Gemstone", "Forest" and "Wastes"
      When the game moves to Alice's upkeep
      And the stack resolves
      And Alice chooses red
      And Alice taps "Forest" and "Wastes" for mana
      Then Alice's mana pool is {C}{R}
