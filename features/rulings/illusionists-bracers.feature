Feature: Illusionist's Bracers

  @ruling:illusionists-bracers:feb41466 @cr:602.1
  Rule: Anything written as cost and effect is copied

    Scenario: A ping is doubled
      Given Alice controls "Prodigal Sorcerer"
      And Alice controls "Illusionist's Bracers" attached to "Prodigal Sorcerer"
      And Alice has unlimited mana
      When Alice activates and resolves "Prodigal Sorcerer" targeting Bob
      And Alice keeps the targets
      Then Bob has 18 life

  @ruling:illusionists-bracers:6f625df3 @cr:602.2b
  Rule: An ability that sacrifices the creature is not copied

    Scenario: Mogg Fanatic deals one
      Given Alice controls "Mogg Fanatic"
      And Alice controls "Illusionist's Bracers" attached to "Mogg Fanatic"
      And Alice has unlimited mana
      When Alice activates and resolves "Mogg Fanatic" targeting Bob
      Then Bob has 19 life
      And "Illusionist's Bracers" has not triggered

    Scenario: Sacrificing another creature leaves the Bracers on, so the ability is copied
      Given Alice controls "Nantuko Husk" and "Memnite"
      And Alice controls "Illusionist's Bracers" attached to "Nantuko Husk"
      When Alice activates and resolves "Nantuko Husk" sacrificing "Memnite"
      Then "Nantuko Husk" is 6/6

  @ruling:illusionists-bracers:3cbbdada @cr:707.10
  Rule: The Bracers' controller gets the copy

    Scenario: Bob's Archivist draws for both
      Given Bob controls "Archivist"
      And Alice controls "Illusionist's Bracers" attached to "Archivist"
      And Bob has unlimited mana
      When Bob activates and resolves "Archivist"
      Then Alice has 1 card in hand
      And Bob has 1 card in hand

  @ruling:illusionists-bracers:67c87990 @cr:707.10
  Rule: The copy has the same X

    Scenario: Oracle of Nectars gains three twice
      Given Alice controls "Oracle of Nectars"
      And Alice controls "Illusionist's Bracers" attached to "Oracle of Nectars"
      And Alice has unlimited mana
      When Alice activates and resolves "Oracle of Nectars" with X=3
      Then Alice has 26 life

  @ruling:illusionists-bracers:c72282f3 @cr:605.1a
  Rule: An ability with a target is no mana ability

    Scenario: Deathrite Shaman's first ability triggers it
      Given Alice controls "Deathrite Shaman"
      And Alice controls "Illusionist's Bracers" attached to "Deathrite Shaman"
      And Alice has "Forest" in graveyard
      And Alice has unlimited mana
      When Alice activates ability 1 of "Deathrite Shaman" targeting "Forest"
      Then "Illusionist's Bracers" has triggered 1 time

    Scenario: Llanowar Elves does not
      Given Alice controls "Llanowar Elves"
      And Alice controls "Illusionist's Bracers" attached to "Llanowar Elves"
      When Alice taps "Llanowar Elves" for mana
      Then Alice's mana pool is {G}
      And "Illusionist's Bracers" has not triggered
