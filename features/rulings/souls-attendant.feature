Feature: Soul's Attendant

  @ruling:souls-attendant:7af231e5 @cr:603.6a
  Rule: It sees a creature that enters with it

    Scenario: Arriving with Bears gains one
      When "Soul's Attendant" and "Grizzly Bears" enter together under Alice's control
      And the stack resolves
      And Alice chooses yes
      Then Alice has 21 life
