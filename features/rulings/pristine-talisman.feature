Feature: Pristine Talisman

  @ruling:pristine-talisman:f4a888fe @cr:605.3b
  Rule: The life comes with the mana, off the stack

    Scenario: Both arrive at once
      Given Alice controls "Pristine Talisman"
      When Alice taps "Pristine Talisman" for mana
      Then Alice has 21 life
      And Alice's mana pool is {C}
      And the stack is empty
