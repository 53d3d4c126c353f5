Feature: Captain Lannery Storm

  @ruling:captain-lannery-storm:ed4fc690 @cr:605.3a
  Rule: A Treasure can be cracked with nothing to buy

    Scenario: The mana floats and she grows
      Given Alice controls "Captain Lannery Storm"
      And Alice controls 1 Treasure token
      When Alice taps the "Treasure" token for {R}
      And the stack resolves
      Then Alice's mana pool is {R}
      And "Captain Lannery Storm" is 3/2

  @ruling:captain-lannery-storm:787e2564 @cr:701.21a
  Rule: Any sacrifice of a Treasure counts

    Scenario: Feeding one to Atog pumps her
      Given Alice controls "Captain Lannery Storm" and "Atog"
      And Alice controls 1 Treasure token
      And Alice has unlimited mana
      When Alice activates and resolves "Atog"
      Then "Captain Lannery Storm" is 3/2

  @ruling:captain-lannery-storm:aa35d237 @cr:113.6
  Rule: Treasures spent on her do not count

    Scenario: She arrives as a 2/2
      Given Alice controls 1 Treasure token
      And Alice's mana pool is {R}{R}
      And Alice has "Captain Lannery Storm" in hand
      When Alice casts and resolves "Captain Lannery Storm" tapping the "Treasure" token for {R} while paying
      Then "Captain Lannery Storm" is 2/2 and on the battlefield
      And "Captain Lannery Storm" has haste
