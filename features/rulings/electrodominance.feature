Feature: Electrodominance

  @ruling:electrodominance:d4e43e5f @cr:608.2b
  Rule: An illegal target stops the free spell too

    Scenario: The Bears stay in hand
      Given Alice has "Grizzly Bears" in hand
      And Bob controls "Hill Giant"
      And Alice has "Electrodominance" in hand
      And Bob has "Unsummon" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Electrodominance" with X=2 targeting "Hill Giant"
      And Bob casts and resolves "Unsummon" targeting "Hill Giant"
      Then Alice has "Electrodominance" in graveyard
      And Alice has "Grizzly Bears" in hand

  @ruling:electrodominance:26a42e29 @cr:704.4
  Rule: The victim is still there during the free cast

    Scenario: A doomed Kambal triggers
      Given Alice has "Sol Ring" in hand
      And Bob controls "Kambal, Consul of Allocation"
      And Alice has "Electrodominance" in hand
      And Alice has unlimited mana
      When Alice casts "Electrodominance" with X=3 targeting "Kambal, Consul of Allocation"
      And the top of the stack resolves
      And the top of the stack resolves
      And Alice casts "Sol Ring"
      And the stack resolves
      Then Alice has 16 life
      And Bob has "Kambal, Consul of Allocation" in graveyard

  @ruling:electrodominance:e22581fd @cr:608.2g
  Rule: Timing is ignored for the free spell

    Scenario: Bears arrive on Bob's turn
      Given it is Bob's turn
      And Alice has "Electrodominance" and "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts "Electrodominance" with X=2 targeting Bob
      And the top of the stack resolves
      And Alice casts "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is on the battlefield

  @ruling:electrodominance:f2e930ec @cr:118.9d
  Rule: Kicker can be paid on the free spell

    Scenario: Burst Lightning is kicked
      Given Alice has "Electrodominance" and "Burst Lightning" in hand
      And Alice has unlimited mana
      When Alice casts "Electrodominance" with X=1 targeting Bob
      And the top of the stack resolves
      And Alice casts "Burst Lightning" kicked targeting Bob
      And the stack resolves
      Then Bob has 15 life
