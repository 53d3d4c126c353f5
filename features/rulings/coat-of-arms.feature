Feature: Coat of Arms

  @ruling:coat-of-arms:01c7b363
  Rule: One shared type is enough

    Scenario: An Elf Druid and an Elf Shaman boost each other
      Given Alice controls "Coat of Arms", "Llanowar Elves" and "Elvish Visionary"
      Then "Llanowar Elves" is 2/2
      And "Elvish Visionary" is 2/2

  @ruling:coat-of-arms:b97cb3b7
  Rule: Matches on either type are added up

    Scenario: An Elf Shaman counts an Elf and a Shaman
      Given Alice controls "Coat of Arms", "Llanowar Elves", "Elvish Visionary" and "Guttersnipe"
      Then "Elvish Visionary" is 3/3
      And "Llanowar Elves" is 2/2

  @ruling:coat-of-arms:b56b4882
  Rule: Two shared types are still one creature

    Scenario: Two Llanowar Elves are 2/2
      Given Alice controls "Coat of Arms" and 2 "Llanowar Elves"
      Then each "Llanowar Elves" is 2/2
