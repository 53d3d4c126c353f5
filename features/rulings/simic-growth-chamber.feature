Feature: Simic Growth Chamber

  @ruling:simic-growth-chamber:783cd9b4
  Rule: Alone, it must return itself

    Scenario: It goes back to hand
      Given Alice has "Simic Growth Chamber" in hand
      When Alice plays "Simic Growth Chamber"
      And the stack resolves
      Then "Simic Growth Chamber" is in Alice's hand
      And "Simic Growth Chamber" has triggered 1 time
