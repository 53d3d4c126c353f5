Feature: Etali, Primal Storm

  @ruling:etali-primal-storm:4c44a843 @cr:608.2g
  Rule: The spells are cast during the trigger, whatever their type

    Scenario: A creature arrives before blockers
      Given Alice controls "Etali, Primal Storm"
      And the top of Bob's library is "Grizzly Bears"
      And Alice has unlimited mana
      When Alice attacks Bob with "Etali, Primal Storm"
      And the top of the stack resolves
      And Alice casts "Grizzly Bears"
      And the stack resolves
      Then Alice controls "Grizzly Bears"
      And it is Alice's declare attackers step

  @ruling:etali-primal-storm:fb35d2b0 @cr:118.9d
  Rule: Additional costs may be paid on the free spell

    Scenario: Burst Lightning is kicked
      Given Alice controls "Etali, Primal Storm"
      And the top of Alice's library is "Burst Lightning"
      And Alice has unlimited mana
      When Alice attacks Bob with "Etali, Primal Storm"
      And the top of the stack resolves
      And Alice casts "Burst Lightning" kicked targeting Bob
      And the stack resolves
      Then Bob has 16 life

  @ruling:etali-primal-storm:35cd3045
  Rule: What is not cast stays in exile

    Scenario: An exiled Forest cannot be played later
      Given Alice controls "Etali, Primal Storm"
      And the top of Alice's library is "Forest"
      When Alice attacks Bob with "Etali, Primal Storm"
      And the stack resolves
      And combat ends
      Then "Forest" is in exile
      And Alice cannot play "Forest"

  @ruling:etali-primal-storm:89d66b67 @cr:508.1a
  Rule: A hasty creature cast this way misses the attack

    Scenario: Raging Goblin stays home
      Given Alice controls "Etali, Primal Storm"
      And the top of Alice's library is "Raging Goblin"
      And Alice has unlimited mana
      When Alice attacks Bob with "Etali, Primal Storm"
      And the top of the stack resolves
      And Alice casts "Raging Goblin"
      And the stack resolves
      And combat ends
      Then "Raging Goblin" is untapped and on the battlefield
      And Bob has 14 life

  @ruling:etali-primal-storm:7a71ee2b @cr:800.4a
  Rule: A borrowed card leaves with its owner, and is exiled if the borrower leaves

    Scenario: Bob concedes and takes his Bears with him
      Given the players are Alice, Bob and Carol
      And Alice controls "Etali, Primal Storm"
      And the top of Bob's library is "Grizzly Bears"
      When Alice attacks Carol with "Etali, Primal Storm"
      And the top of the stack resolves
      And Alice casts "Grizzly Bears"
      And the stack resolves
      Then Alice controls 2 creatures
      When Bob concedes
      Then Alice controls 1 creature
      And "Grizzly Bears" is not in exile

    Scenario: Alice concedes and both her borrowed permanent and her borrowed spell are exiled
      Given the players are Alice, Bob and Carol
      And Alice controls "Etali, Primal Storm"
      And the top of Bob's library is "Grizzly Bears"
      And the top of Carol's library is "Hill Giant"
      When Alice attacks Carol with "Etali, Primal Storm"
      And the top of the stack resolves
      And Alice casts "Hill Giant"
      And Alice casts "Grizzly Bears"
      And the top of the stack resolves
      Then "Grizzly Bears" is on the battlefield
      And "Hill Giant" is on the stack
      When Alice concedes
      Then "Grizzly Bears" is in exile
      And "Hill Giant" is in exile

  @ruling:etali-primal-storm:891d59d6 @cr:107.3b
  Rule: X is zero for the free spell

    Scenario: Blaze can be cast only for nothing
      Given Alice controls "Etali, Primal Storm"
      And the top of Alice's library is "Blaze"
      And Alice has unlimited mana
      When Alice attacks Bob with "Etali, Primal Storm"
      And the top of the stack resolves
      Then Alice cannot cast "Blaze" with X=1
      And Alice can cast "Blaze" with X=0
