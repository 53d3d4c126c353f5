Feature: Offspring

  @cr:702.175a
  Rule: Paying offspring makes a 1/1 token copy

    Scenario: The Rampager brings a small one
      Given Alice has "Rust-Shield Rampager" in hand
      And Alice has unlimited mana
      Then "Rust-Shield Rampager" would cost {5}{G} using offspring
      When Alice casts and resolves "Rust-Shield Rampager" using offspring
      Then the "Rust-Shield Rampager" token is 1/1
      And Alice controls 2 creatures
