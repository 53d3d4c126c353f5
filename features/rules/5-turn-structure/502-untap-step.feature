Feature: Untap step

  @cr:502.1
  Rule: Phasing happens first, for the active player only

    Scenario: The Crocodile phases out before it can untap, and returns a turn later
      Given Bob controls "Sandbar Crocodile" tapped
      When the game moves to Bob's upkeep
      Then "Sandbar Crocodile" is phased out and tapped
      When the game moves to Alice's upkeep
      Then "Sandbar Crocodile" is phased out
      When the game moves to Bob's upkeep
      Then "Sandbar Crocodile" is untapped
      And "Sandbar Crocodile" is not phased out

  @cr:502.2
  Rule: Day and night turn on the spells of the last active player

    Scenario: Night falls although Bob cast a spell
      Given it is day
      And Bob has "Lightning Bolt" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Lightning Bolt" targeting Alice
      And the turn ends
      Then it is night

    Scenario: One spell of Alice's keeps the day
      Given it is day
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      And the turn ends
      Then it is Bob's turn
      And it is day

    Scenario: Two bring the day back
      Given it is night
      And Alice has "Grizzly Bears" and "Hill Giant" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      And Alice casts and resolves "Hill Giant"
      And the turn ends
      Then it is day

  @cr:502.3
  Rule: The active player's permanents untap, unless an effect holds them

    Scenario: Only Bob's free permanents untap
      Given Alice controls "Forest" tapped
      And Bob controls "Island" tapped
      And Bob controls "Mana Vault" tapped
      When the turn ends
      Then "Island" is untapped
      And "Forest" is tapped
      And "Mana Vault" is tapped

    Scenario: Under Winter Orb Bob picks one land
      Given Alice controls "Winter Orb"
      And Bob controls "Island" tapped
      And Bob controls "Mountain" tapped
      When the turn ends
      And Bob chooses "Mountain"
      Then "Mountain" is untapped
      And "Island" is tapped

  @cr:502.3
  Rule: A limit on untapping covers only the kind of permanent that it names

    Scenario: Under Winter Orb one of two lands untaps, and the creature too
      Given it is Bob's end step
      And Alice controls "Winter Orb"
      And Alice controls "Forest" tapped, "Island" tapped and "Grizzly Bears" tapped
      And Bob controls "Swamp" tapped
      When the turn ends
      Then Alice controls 1 tapped land
      And "Grizzly Bears" is untapped
      And "Swamp" is tapped

    Scenario: One tapped land under Winter Orb untaps with no choice to make
      Given it is Bob's end step
      And Alice controls "Winter Orb" and "Island"
      And Alice controls "Forest" tapped
      When the turn ends
      Then "Forest" is untapped
      And Alice has no choice to make

  @cr:502.4
  Rule: Triggers from the untap step wait for the upkeep

    Scenario: Mesmeric Orb's trigger is stacked in the upkeep
      Given Alice controls "Mesmeric Orb"
      And Bob controls "Island" tapped
      When the turn ends
      Then it is Bob's upkeep
      And the stack has 1 object
      And Bob has no cards in graveyard
