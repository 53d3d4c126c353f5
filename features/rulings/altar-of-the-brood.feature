Feature: Altar of the Brood

  @ruling:altar-of-the-brood:b0c1cff2 @cr:603.6a
  Rule: It sees permanents entering with it

    Scenario: Two companions mill two
      When "Altar of the Brood", "Grizzly Bears" and "Forest" enter together under Alice's control
      And the stack resolves
      Then Bob has 2 cards in graveyard
