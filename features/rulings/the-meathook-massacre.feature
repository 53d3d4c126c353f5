Feature: The Meathook Massacre

  @ruling:the-meathook-massacre:9c5954f3 @cr:107.3m
  Rule: Not cast, it shrinks by zero

    Scenario: The Elves survive
      Given Bob controls "Llanowar Elves"
      When "The Meathook Massacre" enters under Alice's control
      And the stack resolves
      Then "The Meathook Massacre" has triggered 1 time
      And "Llanowar Elves" is 1/1
