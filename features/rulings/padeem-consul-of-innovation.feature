Feature: Padeem, Consul of Innovation

  @ruling:padeem-consul-of-innovation:b2d046be @cr:202.3e
  Rule: X counts as zero

    Scenario: Sol Ring beats a grown Stonecoil Serpent
      Given it is Bob's end step
      And Alice controls "Padeem, Consul of Innovation" and "Sol Ring"
      And Bob controls "Stonecoil Serpent" with 5 +1/+1 counters
      When the game moves to Alice's next upkeep
      And the stack resolves
      Then Alice has 1 card in hand

  @ruling:padeem-consul-of-innovation:405619b7 @cr:603.4
  Rule: It does not trigger when behind

    Scenario: Bob's dearer artifact blocks it for a turn
      Given it is Bob's end step
      And Alice controls "Padeem, Consul of Innovation" and "Sol Ring"
      And Bob controls "Juggernaut"
      When the game moves to Alice's next upkeep
      Then "Padeem, Consul of Innovation" has not triggered
      When Alice applies the effect "Destroy target permanent." targeting "Juggernaut"
      And the game moves to Alice's next upkeep
      Then "Padeem, Consul of Innovation" has triggered 1 time

  @ruling:padeem-consul-of-innovation:8de77cd3 @cr:603.4
  Rule: Falling behind in response stops the draw

    Scenario: Bob flashes in a bigger artifact
      Given it is Bob's end step
      And Alice controls "Padeem, Consul of Innovation" and "Sol Ring"
      When the game moves to Alice's next upkeep
      And "Juggernaut" enters under Bob's control
      And the stack resolves
      Then "Padeem, Consul of Innovation" has triggered 1 time
      And Alice has no cards in hand

  @ruling:padeem-consul-of-innovation:7906cf06
  Rule: Only artifacts are compared

    Scenario: Craw Wurm is irrelevant
      Given it is Bob's end step
      And Alice controls "Padeem, Consul of Innovation" and "Sol Ring"
      And Bob controls "Craw Wurm"
      When the game moves to Alice's next upkeep
      And the stack resolves
      Then Alice has 1 card in hand
