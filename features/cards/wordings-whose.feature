Feature: Small words that say whose, which and from where

  Background:
    Given Alice has unlimited mana

  Rule: "Your next untap step" is that of the effect's controller

    Scenario: A land played after Bontu's Last Reckoning stays tapped too, for one turn
      Given Alice has "Bontu's Last Reckoning" and "Forest" in hand
      When Alice casts and resolves "Bontu's Last Reckoning"
      And Alice plays "Forest"
      And Alice taps "Forest" for mana
      And the game moves to Alice's next upkeep
      Then "Forest" is tapped
      When the game moves to Alice's next upkeep
      Then "Forest" is untapped

    Scenario: Arbalest Elite untaps for a new controller
      Given Alice controls "Arbalest Elite" and "Craw Wurm"
      When Alice attacks Bob with "Craw Wurm"
      And Alice activates and resolves "Arbalest Elite" targeting "Craw Wurm"
      And Bob applies the effect "Gain control of target creature." targeting "Arbalest Elite"
      And the game moves to Bob's upkeep
      Then "Arbalest Elite" is untapped

  Rule: A pronoun picks its own "each" out of two

    Scenario: Delayed Blast Fireball spares its caster's side
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Delayed Blast Fireball" in hand
      When Alice casts and resolves "Delayed Blast Fireball"
      Then Bob has 18 life
      And Alice has 20 life
      And "Hill Giant" has 2 damage
      And "Grizzly Bears" is on the battlefield

    Scenario: Only the creatures of Lukka's controller deal damage
      Given Alice controls "Lukka, Coppercoat Outcast", "Grizzly Bears" and "Hill Giant"
      And "Lukka, Coppercoat Outcast" has 8 loyalty
      And Bob controls "Craw Wurm"
      When Alice activates and resolves the "-7" ability of "Lukka, Coppercoat Outcast"
      Then Bob has 15 life

  Rule: A card that is to come from a graveyard has to be there

    Scenario: Containment Construct offers a card that reached the graveyard
      Given Alice controls "Containment Construct"
      And Alice has "Forest" in hand
      When Alice applies the effect "Discard a card."
      And the stack resolves
      And Alice chooses yes
      Then Alice can play "Forest"

    Scenario: Containment Construct misses a card that was exiled instead
      Given Alice controls "Containment Construct" and "Rest in Peace"
      And Alice has "Forest" in hand
      When Alice applies the effect "Discard a card."
      And the stack resolves
      Then Alice cannot play "Forest"

  Rule: A cost that comes with a permission goes with it when it lasts a turn

    Scenario: Gwenom's spell is paid for with life
      Given Alice controls "Gwenom, Remorseless"
      And the top of Alice's library is "Lightning Bolt"
      When Alice attacks Bob with "Gwenom, Remorseless"
      And the stack resolves
      And Alice casts and resolves "Lightning Bolt" targeting Bob
      Then Alice has 19 life

  Rule: "Or" between two whole costs takes the tap symbol with each

    Scenario: Crystal Shard is activated for blue mana alone
      Given Bob controls "Crystal Shard" and "Island"
      And Alice controls "Grizzly Bears"
      When Bob activates "Crystal Shard" targeting "Grizzly Bears"
      And Bob chooses the option "{U}"
      Then "Crystal Shard" is tapped
      And "Island" is tapped

  Rule: An ability that names two zones works in both

    Scenario: Edgar Markov makes a Vampire from the battlefield
      Given Alice controls "Edgar Markov"
      And Alice has "Barony Vampire" in hand
      When Alice casts and resolves "Barony Vampire"
      Then Alice controls 1 Vampire token

    Scenario: Edgar Markov makes a Vampire from the command zone
      Given it is a Commander game
      And "Edgar Markov" is Alice's commander
      And Alice has "Barony Vampire" in hand
      When Alice casts and resolves "Barony Vampire"
      Then Alice controls 1 Vampire token

    Scenario: The Ur-Dragon makes Dragons cheaper from the battlefield
      Given Alice controls "The Ur-Dragon"
      And Alice has "Shivan Dragon" in hand
      Then "Shivan Dragon" would cost {3}{R}{R}

    Scenario: The Ur-Dragon does nothing from the hand
      Given Alice has "The Ur-Dragon" and "Shivan Dragon" in hand
      Then "Shivan Dragon" would cost {4}{R}{R}
