Feature: Archaeomancer's Map

  @ruling:archaeomancers-map:e0b72aa6 @cr:603.4
  Rule: The opponent must be ahead on both checks

    Scenario: Catching up in response ends it
      Given Alice controls "Archaeomancer's Map"
      And Alice has "Plains" in hand
      When "Forest" enters under Bob's control
      And "Island" enters under Alice's control
      And the stack resolves
      Then "Archaeomancer's Map" has triggered 1 time
      And Alice has "Plains" in hand
