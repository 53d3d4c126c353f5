Feature: 609 Effects

  @cr:609.2
  Rule: An effect reaches only permanents unless it says or must mean otherwise

    @example:609.2:1
    Scenario: Nature's Revolt leaves a land card in the graveyard alone
      Given Alice controls "Nature's Revolt" and "Forest"
      And Alice has "Island" in graveyard
      Then "Forest" is a creature
      And "Island" is not a creature

    @example:609.2:1
    Scenario: A tax on spells reaches the stack and not a land drop
      Given Bob controls "Sphere of Resistance"
      And Alice has "Forest" and "Memnite" in hand
      When Alice plays "Forest"
      And Alice casts and resolves "Memnite"
      Then "Forest" is tapped

  @cr:609.3
  Rule: An effect does as much as it can

    @example:609.3:1
    Scenario: Mind Rot takes the only card
      Given Bob has 1 card in hand
      And Alice has "Mind Rot" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Mind Rot" targeting Bob
      Then Bob has no cards in hand
      And Bob has 1 card in graveyard

    @example:609.3:1
    Scenario: Milling five takes the two that are left
      Given Bob's library is "Grizzly Bears", "Hill Giant"
      When Alice applies the effect "Target player mills five cards." targeting Bob
      Then Bob has 2 cards in graveyard
      And the game is not over

  @cr:609.3
  Rule: An effect does as much as it can, and what depends on all of it does not follow

    Scenario: A player with one card discards it and misses the reward for two
      Given Alice has 1 card in hand
      When Alice applies the effect "Discard two cards. If you do, you gain 3 life."
      Then Alice has no cards in hand
      And Alice has 20 life

  @cr:609.4
  Rule: "As though" holds only for the stated purpose

    Scenario: A Wall that may attack as though it had no defender still has it
      Given Alice controls "Wall of Wood" and "Rolling Stones"
      When Alice attacks Bob with "Wall of Wood"
      Then "Wall of Wood" is attacking
      And "Wall of Wood" has defender

    @pending
    Scenario: Glaring Spotlight lets Alice target a creature that still has hexproof
      Given the players are Alice, Bob and Carol
      And Alice controls "Glaring Spotlight"
      And Bob controls "Gladecover Scout"
      And Alice has "Shock" in hand
      And Carol has "Lightning Bolt" in hand
      And Alice has unlimited mana
      And Carol has unlimited mana
      Then "Gladecover Scout" has hexproof
      And Alice can cast "Shock" targeting "Gladecover Scout"
      And Carol cannot cast "Lightning Bolt" targeting "Gladecover Scout"

  @cr:609.4a
  Rule: Two "as though" effects can combine

    Scenario: A sorcery is cast on Bob's turn and with the wrong color
      Given it is Bob's turn
      And Alice controls "Vedalken Orrery" and "Chromatic Orrery"
      And Alice has "Divination" in hand
      And Alice's mana pool is {R}{R}{R}
      When Alice casts and resolves "Divination"
      Then Alice has 2 cards in hand

    @example:609.4a:1
    @pending
    Scenario: Bob's flashback sorcery is cast by Alice on Bob's turn
      Given it is Bob's turn
      And Alice controls "Vedalken Orrery" and "Grizzly Bears"
      And Bob has "Reckless Charge" in graveyard
      And Alice has "Shaman's Trance" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shaman's Trance"
      And Alice casts and resolves "Reckless Charge" using flashback targeting "Grizzly Bears"
      Then "Grizzly Bears" is 5/2

  @cr:609.4b
  Rule: Spending mana as another colour changes neither the cost nor the mana

    Scenario: Three green pay for Radiant Flames and count as one colour
      Given Alice controls "Chromatic Orrery"
      And Bob controls "Hill Giant"
      And Alice has "Radiant Flames" in hand
      And Alice's mana pool is {G}{G}{G}
      Then "Radiant Flames" would cost {2}{R}
      When Alice casts and resolves "Radiant Flames" paying {G}{G}{G}
      Then "Hill Giant" has 1 damage

  @cr:609.4b
  Rule: Spending mana as though it were any color does not make it colorless

    Scenario: The Lens pays for red with green, but not for a colorless symbol
      Given a custom card:
        """
        Hue Lens {4}
        Artifact
        You may spend mana as though it were mana of any color.
        """
      And Alice controls "Hue Lens" and 2 "Forest"
      And Bob controls "Hill Giant"
      And Alice has "Shock" and "Spatial Contortion" in hand
      Then Alice can cast "Shock" targeting Bob
      And Alice cannot cast "Spatial Contortion" targeting "Hill Giant" for lack of mana

  @cr:609.5
  Rule: A card says how its own ties are broken

    @pending
    Scenario: Purging Scythe's controller picks among the weakest
      Given it is Bob's end step
      And Alice controls "Purging Scythe"
      And Bob controls "Grizzly Bears", "Walking Corpse" and "Hill Giant"
      When the game moves to Alice's upkeep
      And the stack resolves
      Then Alice must choose from "Grizzly Bears" and "Walking Corpse"
      When Alice chooses "Walking Corpse"
      Then "Walking Corpse" is in Bob's graveyard
      And "Grizzly Bears" is on the battlefield

  @cr:609.7 @cr:609.7a
  Rule: A chosen source can be a permanent, a spell, or something the stack refers to

    Scenario: A spell on the stack can be chosen
      Given Alice controls "Circle of Protection: Red"
      And Bob has "Lightning Bolt" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Bob casts "Lightning Bolt" targeting Alice
      And Alice activates and resolves "Circle of Protection: Red"
      And Alice chooses "Lightning Bolt"
      Then Alice has 20 life
      And "Lightning Bolt" is in Bob's graveyard

    Scenario: A sacrificed Fanatic can be chosen while its ability waits
      Given Alice controls "Circle of Protection: Red"
      And Bob controls "Mogg Fanatic" and "Hill Giant"
      And Alice has unlimited mana
      When Bob activates "Mogg Fanatic" targeting Alice
      And Alice activates and resolves "Circle of Protection: Red"
      And Alice chooses "Mogg Fanatic"
      Then Alice has 20 life
      And the stack is empty

    Scenario: Choosing a creature spell covers the creature it becomes
      Given it is Bob's turn
      And Alice controls "Circle of Protection: Red"
      And Bob has "Raging Goblin" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Bob casts "Raging Goblin"
      And Alice activates and resolves "Circle of Protection: Red"
      And Alice chooses "Raging Goblin"
      And Bob attacks Alice with "Raging Goblin"
      And combat ends
      Then "Raging Goblin" is tapped
      And Alice has 20 life

  @cr:609.7b @cr:615.9
  Rule: A shield rechecks its source and is kept if it does not apply

    Scenario: The Circle misses a Pyromancer turned blue and catches it once it is red again
      Given Alice controls "Circle of Protection: Red"
      And Bob controls "Prodigal Pyromancer"
      And Alice has unlimited mana
      When Alice activates and resolves "Circle of Protection: Red"
      And Alice chooses "Prodigal Pyromancer"
      And Bob applies the effect "Target creature becomes blue until end of turn." targeting "Prodigal Pyromancer"
      And Bob activates and resolves "Prodigal Pyromancer" targeting Alice
      Then Alice has 19 life
      When Bob applies the effect "Target creature becomes red until end of turn. Untap that creature." targeting "Prodigal Pyromancer"
      And Bob activates and resolves "Prodigal Pyromancer" targeting Alice
      Then Alice has 19 life

  @cr:609.7c @cr:615.2
  Rule: A static shield against a kind of source covers sources in any zone

    Scenario: Red spells and red creatures are both stopped, and a colourless source is not
      Given a custom card:
        """
        Ember Ward {1}{W}
        Enchantment
        Prevent all damage that would be dealt to you by red sources.
        """
      And Alice controls "Ember Ward"
      And Bob controls "Prodigal Pyromancer"
      And Bob controls "Triskelion" with 1 +1/+1 counter
      And Bob has "Lightning Bolt" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Lightning Bolt" targeting Alice
      And Bob activates and resolves "Prodigal Pyromancer" targeting Alice
      And Bob activates and resolves "Triskelion" targeting Alice
      Then Alice has 19 life
