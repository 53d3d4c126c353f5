Feature: Noble Hierarch

  @ruling:noble-hierarch:be3471b4 @cr:702.83a
  Rule: Every exalted ability triggers, the attacker's own too

    Scenario: A lone Hierarch gets both bonuses
      Given Alice controls 2 "Noble Hierarch"
      When Alice attacks Bob with the first "Noble Hierarch"
      And the stack resolves
      Then the first "Noble Hierarch" is 2/3

  @ruling:noble-hierarch:cceaa463 @cr:702.83b
  Rule: Splitting two attackers between targets is not attacking alone

    Scenario: No bonus that turn, but one the next
      Given Alice controls "Noble Hierarch", "Grizzly Bears" and "Hill Giant"
      And Bob controls "Jace Beleren"
      When Alice attacks Bob with "Grizzly Bears"; "Jace Beleren" with "Hill Giant"
      Then "Noble Hierarch" has not triggered
      When the game moves to Alice's next main phase
      And Alice attacks Bob with "Grizzly Bears"
      Then "Noble Hierarch" has triggered 1 time

  @ruling:noble-hierarch:97e39dcd @cr:508.4
  Rule: Creatures that enter attacking do not spoil it

    Scenario: Hero of Bladehold is exalted beside her Soldiers
      Given Alice controls "Noble Hierarch" and "Hero of Bladehold"
      When Alice attacks Bob with "Hero of Bladehold"
      And the stack resolves
      Then "Hero of Bladehold" is 4/5
      And Alice controls 3 attacking creatures

  @ruling:noble-hierarch:97ed0486 @cr:702.83b
  Rule: In Two-Headed Giant the whole team must send one attacker, and only its controller's exalted triggers

    Scenario: Alice's lone attacker gets her bonus and not Bob's
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice controls "Noble Hierarch" and "Grizzly Bears"
      And Bob controls "Noble Hierarch"
      When Alice attacks Carol with "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is 3/3
      And Bob's "Noble Hierarch" has not triggered

    Scenario: With Bob's Giant attacking too there is none
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice controls "Noble Hierarch" and "Grizzly Bears"
      And Bob controls "Hill Giant"
      When Alice attacks Carol with "Grizzly Bears"; Dave with "Hill Giant"
      And the stack resolves
      Then "Grizzly Bears" is 2/2
