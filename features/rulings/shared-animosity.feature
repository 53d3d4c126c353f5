Feature: Shared Animosity

  @ruling:shared-animosity:59cc9a46
  Rule: It counts creatures, not shared types

    Scenario: Two Elf Druids give each other one
      Given Alice controls "Shared Animosity", "Llanowar Elves", "Fyndhorn Elves" and "Grizzly Bears"
      When Alice attacks Bob with "Llanowar Elves", "Fyndhorn Elves" and "Grizzly Bears"
      And the stack resolves
      Then "Llanowar Elves" is 2/1
      And "Grizzly Bears" is 2/2

  @ruling:shared-animosity:2830b7e4 @cr:805.10b
  Rule: A teammate's attackers count toward the bonus but do not get it

    Scenario: Bob's Bear makes Alice's bigger
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice controls "Shared Animosity" and "Grizzly Bears"
      And Bob controls "Runeclaw Bear"
      When Alice attacks Carol with "Grizzly Bears" and "Runeclaw Bear"
      And the stack resolves
      Then "Grizzly Bears" is 3/2
      And "Runeclaw Bear" is 2/2
      And "Shared Animosity" has triggered 1 time
