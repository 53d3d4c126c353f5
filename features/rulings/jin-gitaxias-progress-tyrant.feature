Feature: Jin-Gitaxias, Progress Tyrant

  @ruling:jin-gitaxias-progress-tyrant:9e58ffc6 @cr:700.2g
  Rule: The copy has the same mode

    Scenario: Both Boros Charms deal four
      Given Alice controls "Jin-Gitaxias, Progress Tyrant"
      And Alice has "Boros Charm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Boros Charm" choosing mode 1 targeting Bob
      And Alice keeps the targets
      Then Bob has 12 life

  @ruling:jin-gitaxias-progress-tyrant:2d67e091 @cr:707.10
  Rule: The copy divides damage the same way

    Scenario: Arc Lightning's two and one are repeated
      Given Alice controls "Jin-Gitaxias, Progress Tyrant"
      And Bob controls "Craw Wurm"
      And Alice has "Arc Lightning" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Arc Lightning" dividing 2 to Bob and 1 to "Craw Wurm"
      And Alice keeps the targets
      Then Bob has 16 life
      And "Craw Wurm" has 2 damage

  @ruling:jin-gitaxias-progress-tyrant:c0e7c99b @cr:707.10
  Rule: Costs paid for the original count for the copy

    Scenario: A kicked Burst Lightning is copied kicked
      Given Alice controls "Jin-Gitaxias, Progress Tyrant"
      And Alice has "Burst Lightning" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Burst Lightning" kicked targeting Bob
      And Alice keeps the targets
      Then Bob has 12 life

  @ruling:jin-gitaxias-progress-tyrant:6d24a19d @cr:707.10
  Rule: The copy is not cast

    Scenario: Guttersnipe triggers once
      Given Alice controls "Jin-Gitaxias, Progress Tyrant" and "Guttersnipe"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      Then Alice has 4 cards in hand
      And Bob has 18 life

  @ruling:jin-gitaxias-progress-tyrant:82d24e89 @cr:608.2h
  Rule: A countered spell is still copied

    Scenario: Divination draws two through Counterspell
      Given Alice controls "Jin-Gitaxias, Progress Tyrant"
      And Alice has "Divination" and "Counterspell" in hand
      And Alice has unlimited mana
      When Alice casts "Divination"
      And Alice casts "Counterspell" targeting "Divination"
      And the stack resolves
      Then "Divination" was countered
      And Alice has 2 cards in hand

  @ruling:jin-gitaxias-progress-tyrant:a0b841e1
  Rule: The counter is once a turn across all opponents

    Scenario: Carol's Bolt gets through after Bob's Shock
      Given the players are Alice, Bob and Carol
      And Alice controls "Jin-Gitaxias, Progress Tyrant"
      And Bob has "Shock" in hand
      And Carol has "Lightning Bolt" in hand
      And Bob has unlimited mana
      And Carol has unlimited mana
      When Bob casts and resolves "Shock" targeting Alice
      And Carol casts and resolves "Lightning Bolt" targeting Alice
      Then Alice has 17 life
