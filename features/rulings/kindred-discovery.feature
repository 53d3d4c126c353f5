Feature: Kindred Discovery

  @ruling:kindred-discovery:f95640d0 @cr:614.12a @cr:603.6a
  Rule: The type is chosen in time for creatures entering with it

    Scenario: Bears arriving together draw a card
      When "Kindred Discovery" and "Grizzly Bears" enter together under Alice's control
      And Alice chooses the type Bear
      And the stack resolves
      Then Alice has 1 card in hand
