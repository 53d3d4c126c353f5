Feature: Siege-Gang Commander

  @ruling:siege-gang-commander:6e2255b5
  Rule: Any Goblin can be thrown, the Commander too

    Scenario: A Goblin card and then itself
      Given Alice controls "Siege-Gang Commander" and "Raging Goblin"
      And Alice has unlimited mana
      When Alice activates and resolves "Siege-Gang Commander" sacrificing "Raging Goblin" targeting Bob
      And Alice activates and resolves "Siege-Gang Commander" sacrificing "Siege-Gang Commander" targeting Bob
      Then Bob has 16 life
