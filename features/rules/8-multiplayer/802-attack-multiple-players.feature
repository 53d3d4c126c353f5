Feature: Attacking multiple players

  @cr:802.1 @cr:802.2 @cr:802.3
  Rule: Each attacker is sent at any opponent or opposing planeswalker

    Scenario: Alice hits Bob, Carol and Carol's Jace in one combat
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears", "Hill Giant" and "Llanowar Elves"
      And Carol controls "Jace Beleren"
      When Alice attacks Bob with "Grizzly Bears"; Carol with "Hill Giant"; "Jace Beleren" with "Llanowar Elves"
      And combat damage is dealt
      Then Bob has 18 life
      And Carol has 17 life
      And "Jace Beleren" has 2 loyalty

  @cr:802.2a
  Rule: "Defending player" is the one that the creature attacks

    @example:802.2a:1
    Scenario: Bob's Mountain does not help a mountainwalker past Carol
      Given the players are Alice, Bob and Carol
      And Alice controls "Runeclaw Bear" and "Goblin Mountaineer"
      And Bob controls "Mountain"
      And Carol controls "Hill Giant"
      When Alice attacks Bob with "Runeclaw Bear"; Carol with "Goblin Mountaineer"
      And Carol blocks "Goblin Mountaineer" with "Hill Giant"
      And combat damage is dealt
      Then "Goblin Mountaineer" is in Alice's graveyard
      And Carol has 20 life

    Scenario: Carol's own Mountain does
      Given the players are Alice, Bob and Carol
      And Alice controls "Goblin Mountaineer"
      And Carol controls "Hill Giant" and "Mountain"
      When Alice attacks Carol with "Goblin Mountaineer"
      Then Carol cannot block "Goblin Mountaineer" with "Hill Giant"

    Scenario: Annihilator finds Carol even after the attacker is gone
      Given the players are Alice, Bob and Carol
      And Alice controls "Ulamog's Crusher" and "Grizzly Bears"
      And Bob controls 2 "Forest"
      And Carol controls 2 "Island"
      When Alice attacks Bob with "Grizzly Bears"; Carol with "Ulamog's Crusher"
      And Carol applies the effect "Destroy target creature." targeting "Ulamog's Crusher"
      And the stack resolves
      Then Bob controls 2 lands
      And Carol controls no lands

  @cr:802.3a
  Rule: General limits count all attackers, a player's own limit only theirs

    Scenario: Mogg Flunkies are not alone when a Bear attacks someone else
      Given the players are Alice, Bob and Carol
      And Alice controls "Mogg Flunkies" and "Grizzly Bears"
      Then Alice cannot attack Bob with "Mogg Flunkies"
      When Alice attacks Bob with "Mogg Flunkies"; Carol with "Grizzly Bears"
      And combat damage is dealt
      Then Bob has 17 life

    Scenario: Bob's Crawlspace does not count the creature attacking Carol
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears", "Hill Giant" and "Craw Wurm"
      And Bob controls "Crawlspace"
      Then Alice cannot attack Bob with "Grizzly Bears", "Hill Giant" and "Craw Wurm"
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"; Carol with "Craw Wurm"
      Then Alice controls 3 attacking creatures

  @cr:802.4 @cr:802.4a
  Rule: Each defender blocks only what is attacking them

    Scenario: Carol cannot step in for Bob
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears" and "Hill Giant"
      And Bob controls "Craw Wurm"
      And Carol controls "Serra Angel"
      When Alice attacks Bob with "Grizzly Bears"; Carol with "Hill Giant"
      Then Carol cannot block "Grizzly Bears" with "Serra Angel"
      When Bob blocks "Grizzly Bears" with "Craw Wurm"
      And Carol blocks "Hill Giant" with "Serra Angel"
      And combat damage is dealt
      Then Alice controls no creatures

  @cr:802.4b
  Rule: A defender's blocks are judged without the other players' blockers

    Scenario: Carol's blocker is no company for Bob's Flunkies
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears" and "Hill Giant"
      And Bob controls "Mogg Flunkies"
      And Carol controls "Craw Wurm"
      When Alice attacks Bob with "Grizzly Bears"; Carol with "Hill Giant"
      Then Bob cannot block "Grizzly Bears" with "Mogg Flunkies"
      And Carol can block "Hill Giant" with "Craw Wurm"

    Scenario: Silent Arbiter allows one blocker to each defender
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears" and "Hill Giant"
      And Bob controls "Craw Wurm"
      And Carol controls "Serra Angel"
      When Alice attacks Bob with "Grizzly Bears"; Carol with "Hill Giant"
      And "Silent Arbiter" enters under Alice's control
      And Bob blocks "Grizzly Bears" with "Craw Wurm"
      And Carol blocks "Hill Giant" with "Serra Angel"
      Then "Grizzly Bears" is blocked
      And "Hill Giant" is blocked

  @cr:802.5
  Rule: Damage to all defenders is dealt in one step

    Scenario: Two opponents fall together
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears" and "Hill Giant"
      And Bob has 2 life
      And Carol has 3 life
      When Alice attacks Bob with "Grizzly Bears"; Carol with "Hill Giant"
      And combat damage is dealt
      Then Alice has won the game
