Feature: Wishclaw Talisman

  @ruling:wishclaw-talisman:bc38a081 @cr:118.3
  Rule: Out of counters it stays, unusable

    Scenario: Bob receives an empty Talisman
      Given Alice controls "Wishclaw Talisman" with 1 wish counter
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates and resolves "Wishclaw Talisman"
      And the game moves to Bob's first main phase
      Then "Wishclaw Talisman" is controlled by Bob and untapped
      And Bob cannot activate "Wishclaw Talisman"

  @ruling:wishclaw-talisman:c581c575 @cr:800.4a
  Rule: It comes back if the chosen opponent leaves

    Scenario: Carol takes it and concedes
      Given the players are Alice, Bob and Carol
      And Alice controls "Wishclaw Talisman" with 3 wish counters
      And Alice has unlimited mana
      When Alice activates and resolves "Wishclaw Talisman"
      And Alice chooses Carol
      Then "Wishclaw Talisman" is controlled by Carol
      When Carol concedes
      Then "Wishclaw Talisman" is controlled by Alice
