Feature: Master of Etherium

  Background:
    Given Alice controls "Sol Ring" and "Ornithopter"

  @ruling:master-of-etherium:52bfb2fb
  Rule: Its size follows its owner's artifacts in every zone

    Scenario: In the graveyard it is 2/2, and boosts nothing
      Given Alice has "Master of Etherium" in graveyard
      Then "Master of Etherium" is 2/2
      And "Ornithopter" is 0/2

    Scenario: On the battlefield it counts itself and boosts the others
      Given Alice controls "Master of Etherium"
      Then "Master of Etherium" is 3/3
      And "Ornithopter" is 1/3
