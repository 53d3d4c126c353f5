Feature: Adaptive Automaton

  @ruling:adaptive-automaton:907e72d5 @cr:614.12a
  Rule: The bonus applies as soon as it is there

    Scenario: The Bears grow with nothing on the stack
      Given Alice controls "Grizzly Bears"
      And Alice has "Adaptive Automaton" in hand
      And Alice has unlimited mana
      When Alice casts "Adaptive Automaton"
      And the top of the stack resolves
      And Alice chooses the type Bear
      Then "Grizzly Bears" is 3/3
      And the stack is empty

  @ruling:adaptive-automaton:7fa435b3
  Rule: Constructs are boosted only if chosen

    Scenario: Naming Bear leaves Memnite alone
      Given Alice controls "Memnite" and "Grizzly Bears"
      And Alice has "Adaptive Automaton" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Adaptive Automaton"
      And Alice chooses the type Bear
      Then "Memnite" is 1/1
      And "Grizzly Bears" is 3/3
