Feature: Priest of Forgotten Gods

  @ruling:priest-of-forgotten-gods:72bc11ee @cr:115.6
  Rule: With no targets the mana and card still come

    Scenario: Nobody is targeted
      Given Alice controls "Priest of Forgotten Gods", "Grizzly Bears" and "Llanowar Elves"
      And Alice has unlimited mana
      When Alice activates and resolves "Priest of Forgotten Gods" targeting nothing
      Then Alice's mana pool is {B}{B}
      And Alice has 1 card in hand
      And Bob has 20 life

  @ruling:priest-of-forgotten-gods:f22ac857 @cr:609.3
  Rule: A player with no creature still loses life

    Scenario: Bob's board is empty
      Given Alice controls "Priest of Forgotten Gods", "Grizzly Bears" and "Llanowar Elves"
      And Alice has unlimited mana
      When Alice activates and resolves "Priest of Forgotten Gods" targeting Bob
      Then Bob has 18 life

  @ruling:priest-of-forgotten-gods:7e961b1e @cr:605.1a
  Rule: It uses the stack even with no targets

    Scenario: The mana waits
      Given Alice controls "Priest of Forgotten Gods", "Grizzly Bears" and "Llanowar Elves"
      And Alice has unlimited mana
      When Alice activates "Priest of Forgotten Gods" targeting nothing
      Then the stack has 1 object
      And Alice's mana pool is empty
