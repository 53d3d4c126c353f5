Feature: Thopter Spy Network

  @ruling:thopter-spy-network:9e8d200a @cr:603.4
  Rule: An artifact is needed on triggering and on resolving

    Scenario: Sol Ring is destroyed in response
      Given it is Bob's end step
      And Alice controls "Thopter Spy Network" and "Sol Ring"
      When the game moves to Alice's next upkeep
      And Alice applies the effect "Destroy target permanent." targeting "Sol Ring"
      And the stack resolves
      Then "Thopter Spy Network" has triggered 1 time
      And Alice controls no tokens

  @ruling:thopter-spy-network:03422376 @cr:510.4
  Rule: It triggers once per damage step

    Scenario: A first striker and two others draw two
      Given Alice controls "Thopter Spy Network", "Porcelain Legionnaire", "Alpha Myr" and "Omega Myr"
      When Alice attacks Bob with "Porcelain Legionnaire", "Alpha Myr" and "Omega Myr"
      And combat ends
      Then Alice has 2 cards in hand
