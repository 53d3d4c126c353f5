Feature: Coastal Piracy

  @ruling:coastal-piracy:c92e0a44 @cr:603.2c
  Rule: One card for each creature

    Scenario: Five damage from two draws two
      Given Alice controls "Coastal Piracy", "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      And combat damage is dealt
      And the stack resolves
      And Alice chooses yes
      And Alice chooses yes
      Then Alice has 2 cards in hand
