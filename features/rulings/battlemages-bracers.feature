Feature: Battlemage's Bracers

  @ruling:battlemages-bracers:1c01c362 @cr:605.1a
  Rule: Costing mana does not make an ability a mana ability

    Scenario: Firebreathing is copied
      Given Alice controls "Shivan Dragon"
      And Alice controls "Battlemage's Bracers" attached to "Shivan Dragon"
      And Alice has unlimited mana
      When Alice activates and resolves "Shivan Dragon"
      And Alice pays
      Then "Shivan Dragon" is 7/5

    Scenario: Tapping Elves for mana is not
      Given Alice controls "Llanowar Elves"
      And Alice controls "Battlemage's Bracers" attached to "Llanowar Elves"
      When Alice taps "Llanowar Elves" for mana
      Then Alice's mana pool is {G}
      And "Battlemage's Bracers" has not triggered

  @ruling:battlemages-bracers:08f83051
  Rule: Copying an ability is not magecraft

    Scenario: Archmage Emeritus stays quiet
      Given Alice controls "Shivan Dragon" and "Archmage Emeritus"
      And Alice controls "Battlemage's Bracers" attached to "Shivan Dragon"
      And Alice has unlimited mana
      When Alice activates and resolves "Shivan Dragon"
      And Alice pays
      Then "Shivan Dragon" is 7/5
      And Alice has no cards in hand

  @ruling:battlemages-bracers:49e6d6cf @cr:707.10
  Rule: The copy has the same X

    Scenario: Oracle of Nectars gains three twice
      Given Alice controls "Oracle of Nectars"
      And Alice controls "Battlemage's Bracers" attached to "Oracle of Nectars"
      And Alice has unlimited mana
      When Alice activates and resolves "Oracle of Nectars" with X=3
      And Alice pays
      Then Alice has 26 life
