Feature: Ayara, First of Locthwain

  @ruling:ayara-first-of-locthwain:d065afd6 @cr:810.9
  Rule: In Two-Headed Giant two opponents lose life and one player gains it

    Scenario: Ayara drains 2 and gives 1
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      When "Ayara, First of Locthwain" enters under Alice's control
      And the stack resolves
      Then Carol has 28 life
      And Alice has 31 life
