Feature: Mesmeric Orb

  @ruling:mesmeric-orb:1ea85904 @cr:502.4
  Rule: Untap-step triggers wait for the upkeep

    Scenario: Three lands put three triggers on the stack
      Given Alice controls "Mesmeric Orb"
      And Bob controls 3 "Forest" tapped
      When the turn ends
      Then the stack has 3 objects
      When the stack resolves
      Then Bob has 3 cards in graveyard
