Feature: Augur of Autumn

  @ruling:augur-of-autumn:19dec4e8 @cr:305.2
  Rule: A land from the top uses the land drop

    Scenario: The next land must wait
      Given Alice controls "Augur of Autumn"
      And the top of Alice's library is "Forest" and "Island"
      When Alice plays "Forest"
      Then "Forest" is on the battlefield
      And Alice cannot play "Island"

  @ruling:augur-of-autumn:c85a3c27 @cr:702.29a
  Rule: The top card is not in hand

    Scenario: Tranquil Thicket can be played but not cycled
      Given Alice controls "Augur of Autumn"
      And the top of Alice's library is "Tranquil Thicket"
      And Alice has unlimited mana
      Then Alice can play "Tranquil Thicket"
      And Alice cannot activate the "cycling" ability of "Tranquil Thicket"

  @ruling:augur-of-autumn:86a14e46 @cr:702.8a
  Rule: Creatures from the top keep their timing, flash included

    Scenario: Ambush Viper is cast on Bob's turn
      Given it is Bob's turn
      And Alice controls "Augur of Autumn", "Llanowar Elves" and "Hill Giant"
      And the top of Alice's library is "Ambush Viper" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts and resolves "Ambush Viper"
      Then "Ambush Viper" is on the battlefield
      And Alice cannot cast "Grizzly Bears"

  @ruling:augur-of-autumn:9c2203c4 @cr:601.2f
  Rule: The spell is paid for as usual

    Scenario: Bears from the top take two mana
      Given Alice controls "Augur of Autumn", "Memnite" and "Hill Giant"
      And the top of Alice's library is "Grizzly Bears"
      And Alice's mana pool is {G}{G}
      When Alice casts and resolves "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
      And Alice's mana pool is empty

  @ruling:augur-of-autumn:290ba449
  Rule: Only power is compared

    Scenario: Powers of one, two and three make a coven
      Given Alice controls "Augur of Autumn", "Llanowar Elves" and "Hill Giant"
      And the top of Alice's library is "Grizzly Bears"
      And Alice has unlimited mana
      Then Alice can cast "Grizzly Bears"

  @ruling:augur-of-autumn:b84f6b53
  Rule: All three powers must differ

    Scenario: Two, two and one do not, until one grows
      Given Alice controls "Augur of Autumn", "Llanowar Elves" and "Savannah Lions"
      And the top of Alice's library is "Grizzly Bears"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Grizzly Bears"
      When Alice casts and resolves "Giant Growth" targeting "Savannah Lions"
      Then Alice can cast "Grizzly Bears"
