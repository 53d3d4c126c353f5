Feature: Caged Sun

  @ruling:caged-sun:1a33f36d @cr:605.1b @cr:605.4a
  Rule: The extra mana skips the stack

    @pending
    Scenario: A Forest gives two at once
      Given Alice controls "Caged Sun" with green chosen
      And Alice controls "Forest"
      When Alice taps "Forest" for mana
      Then Alice's mana pool is {G}{G}
      And the stack is empty
