Feature: Moonsilver Key

  @ruling:moonsilver-key:bdf378e4 @cr:605.1a
  Rule: It finds artifacts with an activated mana ability

    Scenario: Sol Ring qualifies and Bonesplitter does not
      Given Alice controls "Moonsilver Key"
      And the top of Alice's library is "Sol Ring", "Bonesplitter"
      And Alice has unlimited mana
      When Alice activates and resolves "Moonsilver Key"
      Then Alice cannot choose "Bonesplitter"
      When Alice chooses "Sol Ring"
      Then "Sol Ring" is in Alice's hand

  @ruling:moonsilver-key:9151886c @cr:605.1b
  Rule: A triggered mana ability qualifies too

    Scenario: It finds Gauntlet of Might
      Given Alice controls "Moonsilver Key"
      And the top of Alice's library is "Gauntlet of Might"
      And Alice has unlimited mana
      When Alice activates and resolves "Moonsilver Key"
      And Alice chooses "Gauntlet of Might"
      Then "Gauntlet of Might" is in Alice's hand
