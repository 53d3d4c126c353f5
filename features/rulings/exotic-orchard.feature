Feature: Exotic Orchard

  @ruling:exotic-orchard:f62512fa @cr:106.7
  Rule: The costs of the opposing lands' abilities are ignored

    Scenario: A tapped Vivid Crag with no counters still offers blue
      Given Alice controls "Exotic Orchard"
      And Bob controls "Vivid Crag" tapped
      When Alice taps "Exotic Orchard" for {U}
      Then Alice's mana pool is {U}

  @ruling:exotic-orchard:3b3642ee @cr:106.7
  Rule: Spending restrictions on the opposing land do not carry over

    Scenario: Mana modelled on Ancient Ziggurat pays for an instant
      Given Alice controls "Exotic Orchard"
      And Bob controls "Ancient Ziggurat"
      And Alice has "Lightning Bolt" in hand
      When Alice taps "Exotic Orchard" for {R}
      And Alice casts and resolves "Lightning Bolt" targeting Bob
      Then Bob has 17 life

  @ruling:exotic-orchard:dcfa710d @cr:106.7 @cr:106.1a
  Rule: Colorless is never on offer

    Scenario: Facing Wastes and a Forest it makes only green
      Given Alice controls "Exotic Orchard"
      And Bob controls "Wastes" and "Forest"
      Then "Exotic Orchard" could produce {G}

  @ruling:exotic-orchard:69f09fc1 @cr:106.7
  Rule: Replacement effects on the opposing lands are counted

    Scenario: Under Contamination a Forest offers black
      Given Alice controls "Exotic Orchard"
      And Bob controls "Forest" and "Contamination"
      Then "Exotic Orchard" could produce {B}

  @ruling:exotic-orchard:26c40ee9 @cr:106.7
  Rule: Lands that only look at each other make nothing until a real source joins

    Scenario: Two Orchards and a Pool make no mana
      Given Alice controls "Exotic Orchard"
      And Bob controls "Exotic Orchard" and "Reflecting Pool"
      When Alice taps Alice's "Exotic Orchard" for mana
      And Bob taps Bob's "Exotic Orchard" for mana
      And Bob taps "Reflecting Pool" for mana
      Then Alice's mana pool is empty
      And Bob's mana pool is empty

    Scenario: One Forest gives all three green
      Given Alice controls "Exotic Orchard" and "Forest"
      And Bob controls "Exotic Orchard" and "Reflecting Pool"
      When Alice taps Alice's "Exotic Orchard" for mana
      And Bob taps Bob's "Exotic Orchard" for mana
      And Bob taps "Reflecting Pool" for mana
      Then Alice's mana pool is {G}
      And Bob's mana pool is {G}{G}
