Feature: Rings of Brighthearth

  @ruling:rings-of-brighthearth:99dcf3a5 @cr:605.1a
  Rule: Costing mana does not make a mana ability

    Scenario: Firebreathing is copied and a land's ability is not
      Given Alice controls "Rings of Brighthearth", "Shivan Dragon" and "Mountain"
      And Alice has unlimited mana
      When Alice taps "Mountain" for mana
      Then "Rings of Brighthearth" has not triggered
      When Alice activates and resolves "Shivan Dragon"
      And Alice pays
      Then "Shivan Dragon" is 7/5

  @ruling:rings-of-brighthearth:edc51225
  Rule: One trigger buys one copy

    Scenario: Six lands still give two pings
      Given Alice controls "Rings of Brighthearth", "Prodigal Sorcerer" and 6 "Island"
      When Alice activates and resolves "Prodigal Sorcerer" targeting Bob
      And Alice pays
      And Alice keeps the targets
      Then Bob has 18 life
      And Alice controls 2 tapped lands

  @ruling:rings-of-brighthearth:aee94bba @cr:707.10
  Rule: X is copied

    Scenario: Oracle of Nectars gains three twice
      Given Alice controls "Rings of Brighthearth" and "Oracle of Nectars"
      And Alice has unlimited mana
      When Alice activates and resolves "Oracle of Nectars" with X=3
      And Alice pays
      Then Alice has 26 life

  @ruling:rings-of-brighthearth:cc56602a @cr:608.2h
  Rule: The copy is made even if the original is countered

    Scenario: One ping gets through Stifle
      Given Alice controls "Rings of Brighthearth" and "Prodigal Sorcerer"
      And Bob has "Stifle" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates "Prodigal Sorcerer" targeting Bob
      And Bob casts and resolves "Stifle" targeting the activated ability of "Prodigal Sorcerer"
      And Alice pays
      And Alice keeps the targets
      Then Bob has 19 life

  @ruling:rings-of-brighthearth:8f11f620 @cr:707.10c
  Rule: The copy may be aimed elsewhere

    Scenario: One ping each for Bob and his Elves
      Given Alice controls "Rings of Brighthearth" and "Prodigal Sorcerer"
      And Bob controls "Llanowar Elves"
      And Alice has unlimited mana
      When Alice activates and resolves "Prodigal Sorcerer" targeting Bob
      And Alice pays
      And Alice changes the target to "Llanowar Elves"
      Then Bob has 19 life
      And "Llanowar Elves" is in Bob's graveyard

  @ruling:rings-of-brighthearth:531eb356 @cr:602.2b
  Rule: Sacrificed as the cost, it copies nothing

    Scenario: Atog eats the Rings for a single bonus
      Given Alice controls "Rings of Brighthearth", "Sol Ring" and "Atog"
      And Alice has unlimited mana
      When Alice activates and resolves "Atog" sacrificing "Sol Ring"
      And Alice declines
      And Alice activates and resolves "Atog" sacrificing "Rings of Brighthearth"
      Then "Rings of Brighthearth" has triggered 1 time
      And "Atog" is 5/6
