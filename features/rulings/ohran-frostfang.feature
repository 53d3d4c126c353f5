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

  @ruling:ohran-frostfang:41654fcc @cr:205.4a @cr:205.4g
  Rule: Snow is a supertype that matters only to what mentions it

    Scenario: Skred counts it
      Given Alice controls "Ohran Frostfang"
      And Bob controls "Hill Giant"
      And Alice has "Skred" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Skred" targeting "Hill Giant"
      Then "Hill Giant" has 1 damage

    Scenario: It is one card type for Tarmogoyf
      Given Alice controls "Tarmogoyf"
      And Alice has "Ohran Frostfang" in graveyard
      Then "Tarmogoyf" is 1/2

    Scenario: It fights like any other creature
      Given Alice controls "Ohran Frostfang"
      When Alice attacks Bob with "Ohran Frostfang"
      And combat ends
      Then Bob has 18 life
      And Alice has 1 card in hand
