Feature: Rankle, Master of Pranks

  @ruling:rankle-master-of-pranks:c871f3c3 @cr:700.2d
  Rule: No mode can be repeated

    Scenario: The draw cannot be taken twice
      Given Alice controls "Rankle, Master of Pranks"
      When Alice attacks Bob with "Rankle, Master of Pranks"
      And combat damage is dealt
      Then Alice cannot choose modes 2 and 2
      And Alice can choose modes 1 and 2

  @ruling:rankle-master-of-pranks:984039f9 @cr:609.3
  Rule: A mode may be chosen though it misses someone

    Scenario: Only Bob has a card to discard
      Given Alice controls "Rankle, Master of Pranks"
      And Bob has 1 card in hand
      When Alice attacks Bob with "Rankle, Master of Pranks"
      And combat damage is dealt
      And Alice chooses mode 1
      And the stack resolves
      Then Bob has no cards in hand

  @ruling:rankle-master-of-pranks:3224258b @cr:608.2c
  Rule: Modes happen in printed order

    Scenario: Empty hands discard first and keep the draw
      Given Alice controls "Rankle, Master of Pranks"
      When Alice attacks Bob with "Rankle, Master of Pranks"
      And combat damage is dealt
      And Alice chooses modes 1 and 2
      And the stack resolves
      Then Alice has 1 card in hand
      And Bob has 1 card in hand

  @ruling:rankle-master-of-pranks:ab199663 @cr:101.4
  Rule: Each player picks their own discard

    Scenario: Both choose, the active player first
      Given Alice controls "Rankle, Master of Pranks"
      And Alice has "Forest" and "Island" in hand
      And Bob has "Mountain" and "Plains" in hand
      When Alice attacks Bob with "Rankle, Master of Pranks"
      And combat damage is dealt
      And Alice chooses mode 1
      And the stack resolves
      And Alice discards "Forest"
      And Bob discards "Plains"
      Then "Forest" is in Alice's graveyard
      And "Plains" is in Bob's graveyard

  @ruling:rankle-master-of-pranks:77c5b5ad @cr:101.4
  Rule: The sacrifices are simultaneous

    Scenario: A sacrificed Blood Artist sees Bob's creature die
      Given Alice controls "Rankle, Master of Pranks" and "Blood Artist"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Rankle, Master of Pranks"
      And combat damage is dealt
      And Alice chooses mode 3
      And the stack resolves
      And Alice sacrifices "Blood Artist"
      Then "Blood Artist" has triggered 2 times
