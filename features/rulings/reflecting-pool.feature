Feature: Reflecting Pool

  @ruling:reflecting-pool:0939385f @cr:106.7
  Rule: Replacement effects shape what the other lands could produce

    Scenario: Under Naked Singularity a Forest offers black
      Given Alice controls "Reflecting Pool" and "Forest"
      Then "Reflecting Pool" could produce {G}
      When "Naked Singularity" enters under Alice's control
      Then "Reflecting Pool" could produce {B}

  @ruling:reflecting-pool:e82368f8 @cr:106.7
  Rule: A change of land type changes what it can copy

    Scenario: A Forest turned Island offers blue
      Given Alice controls "Reflecting Pool" and "Forest"
      And Alice has "Sea's Claim" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sea's Claim" targeting "Forest"
      Then "Reflecting Pool" could produce {U}

  @ruling:reflecting-pool:98095408 @cr:106.1b
  Rule: Colorless is one of the types it can copy

    Scenario: It mirrors Wastes
      Given Alice controls "Reflecting Pool" and "Wastes"
      When Alice taps "Reflecting Pool" for mana
      Then Alice's mana pool is {C}

  @ruling:reflecting-pool:a10d334a @cr:106.7
  Rule: The other land's costs are irrelevant

    Scenario: A tapped Vivid Crag with no counters offers every color
      Given Alice controls "Reflecting Pool"
      And Alice controls "Vivid Crag" tapped
      When Alice taps "Reflecting Pool" for {U}
      Then Alice's mana pool is {U}

  @ruling:reflecting-pool:99bbdd6f @cr:106.7
  Rule: Spending restrictions are not copied

    Scenario: Mana mirrored from Pillar of the Paruns casts a monocolored spell
      Given Alice controls "Reflecting Pool"
      And Alice controls "Pillar of the Paruns" tapped
      And Alice has "Shock" in hand
      When Alice taps "Reflecting Pool" for {R}
      And Alice casts and resolves "Shock" targeting Bob
      Then Bob has 18 life

  @ruling:reflecting-pool:a9550df3 @cr:106.7
  Rule: Two Pools alone make nothing

    Scenario: The Pool taps for no mana
      Given Alice controls 2 "Reflecting Pool"
      When Alice taps the first "Reflecting Pool" for mana
      Then Alice controls 1 tapped land
      And Alice's mana pool is empty
