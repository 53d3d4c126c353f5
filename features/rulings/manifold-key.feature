Feature: Manifold Key

  @ruling:manifold-key:7841cadd @cr:509.1h
  Rule: It does not undo a block

    Scenario: A blocked Giant still hits the blocker
      Given Alice controls "Manifold Key" and "Hill Giant"
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice attacks Bob with "Hill Giant"
      And Bob blocks "Hill Giant" with "Grizzly Bears"
      And Alice activates and resolves ability 2 of "Manifold Key" targeting "Hill Giant"
      And combat damage is dealt
      Then Bob has 20 life
      And "Grizzly Bears" is in Bob's graveyard
