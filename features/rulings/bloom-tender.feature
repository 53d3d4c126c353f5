Feature: Bloom Tender

  @ruling:bloom-tender:6ba52934 @cr:105.2c
  Rule: Colorless permanents add nothing

    Scenario: Sol Ring does not add colorless
      Given Alice controls "Bloom Tender" and "Sol Ring"
      When Alice taps "Bloom Tender" for mana
      Then Alice's mana pool is {G}

  @ruling:bloom-tender:f94b3564
  Rule: Each color is made once

    Scenario: Three green creatures give one green
      Given Alice controls "Bloom Tender" and 2 "Grizzly Bears"
      When Alice taps "Bloom Tender" for mana
      Then Alice's mana pool is {G}

  @ruling:bloom-tender:729b4b67 @cr:105.2b
  Rule: One permanent can supply several colors

    Scenario: A white and blue creature adds both
      Given Alice controls "Bloom Tender" and "Azorius First-Wing"
      When Alice taps "Bloom Tender" for mana
      Then Alice's mana pool is {W}{U}{G}

  @ruling:bloom-tender:63921e35 @cr:202.2b
  Rule: Lands have no color

    Scenario: An Island adds no blue
      Given Alice controls "Bloom Tender" and "Island"
      When Alice taps "Bloom Tender" for mana
      Then Alice's mana pool is {G}

  @ruling:bloom-tender:d7dc41fa @cr:105.1
  Rule: There are only five colors to count

    Scenario: All five and an artifact make five mana
      Given Alice controls "Bloom Tender", "Fusion Elemental" and "Ornithopter"
      When Alice taps "Bloom Tender" for mana
      Then Alice's mana pool is {W}{U}{B}{R}{G}
