Feature: Adeline, Resplendent Cathar

  @ruling:adeline-resplendent-cathar:0b9425d7 @cr:604.3
  Rule: Her power is defined in every zone

    Scenario: In the graveyard she counts two Bears
      Given Alice has "Adeline, Resplendent Cathar" in graveyard
      And Alice controls 2 "Grizzly Bears"
      Then "Adeline, Resplendent Cathar" has power 2

    Scenario: On the battlefield she counts herself
      Given Alice controls "Adeline, Resplendent Cathar" and 2 "Grizzly Bears"
      Then "Adeline, Resplendent Cathar" has power 3

  @ruling:adeline-resplendent-cathar:3c1cb846 @cr:508.3d
  Rule: She need not attack herself

    Scenario: The Bears alone bring a Human
      Given Alice controls "Adeline, Resplendent Cathar" and "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And the stack resolves
      Then Alice controls 1 attacking Human token

  @ruling:adeline-resplendent-cathar:3b5160f4
  Rule: Every opponent gets a Human

    Scenario: Carol is hit though only Bob was attacked
      Given the players are Alice, Bob and Carol
      And Alice controls "Adeline, Resplendent Cathar" and "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And combat ends
      Then Bob has 17 life
      And Carol has 19 life

  @ruling:adeline-resplendent-cathar:07c38e32 @cr:508.4
  Rule: The Human may be aimed at a planeswalker

    Scenario: It takes a loyalty from Jace
      Given Alice controls "Adeline, Resplendent Cathar" and "Grizzly Bears"
      And Bob controls "Jace Beleren"
      When Alice attacks Bob with "Grizzly Bears"
      And the stack resolves
      And Alice chooses "Jace Beleren"
      And combat ends
      Then "Jace Beleren" has 2 loyalty
      And Bob has 18 life

  @ruling:adeline-resplendent-cathar:5e7696a4 @cr:508.4 @cr:508.3a
  Rule: The Human was never declared as an attacker

    Scenario: Hellrider triggers only for itself
      Given Alice controls "Adeline, Resplendent Cathar" and "Hellrider"
      When Alice attacks Bob with "Hellrider"
      And the stack resolves
      Then Alice controls 1 attacking Human token
      And "Hellrider" has triggered 1 time
