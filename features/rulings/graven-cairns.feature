Feature: Graven Cairns

  @ruling:graven-cairns:9baa5a68 @cr:107.4e
  Rule: Either color pays for the filter

    Scenario: Red buys two black
      Given Alice controls "Graven Cairns"
      And Alice's mana pool is {R}
      When Alice taps "Graven Cairns" for {B}{B}
      Then Alice's mana pool is {B}{B}

    Scenario: Black buys two red
      Given Alice controls "Graven Cairns"
      And Alice's mana pool is {B}
      When Alice taps "Graven Cairns" for {R}{R}
      Then Alice's mana pool is {R}{R}
