Feature: Ohran Frostfang

  @ruling:ohran-frostfang:ca37127e @cr:510.2
  Rule: It sees damage dealt as it takes lethal damage

    Scenario: The Bears draw a card though the Frostfang dies
      Given Alice controls "Ohran Frostfang" and "Grizzly Bears"
      And Bob controls "Craw Wurm"
      When Alice attacks Bob with "Ohran Frostfang" and "Grizzly Bears"
      And Bob blocks "Ohran Frostfang" with "Craw Wurm"
      And combat damage is dealt
      And the stack resolves
      Then "Ohran Frostfang" is in Alice's graveyard
      And Alice has 1 card in hand
