Feature: Shared Animosity

  @ruling:shared-animosity:59cc9a46
  Rule: It counts creatures, not shared types

    Scenario: Two Elf Druids give each other one
      Given Alice controls "Shared Animosity", "Llanowar Elves", "Fyndhorn Elves" and "Grizzly Bears"
      When Alice attacks Bob with "Llanowar Elves", "Fyndhorn Elves" and "Grizzly Bears"
      And the stack resolves
      Then "Llanowar Elves" is 2/1
      And "Grizzly Bears" is 2/2
