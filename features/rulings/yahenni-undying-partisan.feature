Feature: Yahenni, Undying Partisan

  @ruling:yahenni-undying-partisan:1a41fcbd @cr:704.3
  Rule: The counter comes too late in a trade

    Scenario: Yahenni and the Bears both die
      Given Alice controls "Yahenni, Undying Partisan"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Yahenni, Undying Partisan"
      And Bob blocks "Yahenni, Undying Partisan" with "Grizzly Bears"
      And combat damage is dealt
      And the stack resolves
      Then "Yahenni, Undying Partisan" is in Alice's graveyard
      And "Yahenni, Undying Partisan" has triggered 1 time
