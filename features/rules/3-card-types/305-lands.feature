Feature: Lands

  @cr:305.1
  Rule: A land is played in your main phase onto an empty stack, and is never a spell

    Scenario: The Forest does not trigger a watcher of spells
      Given Bob controls "Standstill"
      And Alice has "Forest" in hand
      When Alice plays "Forest"
      Then "Forest" is on the battlefield
      And "Standstill" has not triggered

    Scenario: No land can be played in the upkeep
      Given it is Alice's upkeep
      And Alice has "Forest" in hand
      Then Alice cannot play "Forest"

  @cr:305.1
  Rule: Only a land card in the player's own hand can be played

    Scenario: Lands elsewhere and cards that are not lands are refused
      Given Alice controls "Forest"
      And Alice has "Island" in graveyard
      And Bob has "Swamp" in hand
      And Alice has "Mountain" and "Grizzly Bears" in hand
      Then Alice can play "Mountain"
      And Alice cannot play "Forest" because of rule 305.1
      And Alice cannot play "Island" because of rule 305.1
      And Alice cannot play "Swamp" because of rule 305.1
      And Alice cannot play "Grizzly Bears" because of rule 305.1

  @cr:305.2 @cr:305.2a
  Rule: Lands played are compared with lands allowed

    Scenario: Exploration allows a second land and not a third
      Given Alice has "Forest", "Island", "Exploration" and "Mountain" in hand
      And Alice has unlimited mana
      When Alice plays "Forest"
      Then Alice cannot play "Island"
      When Alice casts and resolves "Exploration"
      And Alice plays "Island"
      Then Alice cannot play "Mountain"

    Scenario: The allowance is fresh next turn
      Given Alice has "Forest" and "Island" in hand
      When Alice plays "Forest"
      And the game moves to Alice's next first main phase
      And Alice plays "Island"
      Then Alice controls 2 lands

  @cr:305.2b
  Rule: No effect lets a player exceed the allowance

    Scenario: A new Exploration does not pay for a land already played
      Given Alice controls "Exploration"
      And Alice has "Forest", "Island", "Boomerang" and "Mountain" in hand
      And Alice has unlimited mana
      When Alice plays "Forest"
      And Alice plays "Island"
      And Alice casts and resolves "Boomerang" targeting "Exploration"
      And Alice casts and resolves "Exploration"
      Then Alice cannot play "Mountain"

    Scenario: An instruction to play a land is ignored after the land drop
      Given Alice has "Island" in hand
      And Alice has "Forest" in hand
      When Alice plays "Forest"
      And Alice applies the effect "You may play a land card from your hand."
      Then "Forest" is on the battlefield
      And "Island" is in Alice's hand

  @cr:305.3
  Rule: No land is played in another player's turn

    Scenario: Bob's offer in Alice's turn comes to nothing
      Given Bob has "Island" in hand
      When Bob applies the effect "You may play a land card from your hand. You gain 1 life."
      Then Bob has 21 life
      And "Island" is in Bob's hand

  @cr:305.4
  Rule: Putting a land onto the battlefield is not playing it

    Scenario: The land drop is still there after Rampant Growth
      Given the top of Alice's library is "Forest"
      And Alice has "Rampant Growth" and "Island" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rampant Growth"
      And Alice chooses "Forest"
      And Alice plays "Island"
      Then Alice controls 2 lands

  @cr:305.5
  Rule: A land has each of its land types

    @example:305.5:1
    Scenario: Kird Ape sees Taiga as a Forest and a Mountain as no such thing
      Given Alice controls "Kird Ape" and "Mountain"
      And Alice has "Taiga" in hand
      Then "Kird Ape" is 1/1
      And "Mountain" is a Mountain land
      When Alice plays "Taiga"
      Then "Kird Ape" is 2/3

  @cr:305.6
  Rule: A basic land type brings its mana ability

    Scenario: The five basics make the five colors
      Given Alice controls "Plains", "Island", "Swamp", "Mountain" and "Forest"
      When Alice taps "Plains", "Island", "Swamp", "Mountain" and "Forest" for mana
      Then Alice's mana pool is {W}{U}{B}{R}{G}

  @cr:305.7
  Rule: Setting a basic land type wipes a land's own abilities, adding one does not

    Scenario: Blood Moon leaves Karakas a legendary Mountain
      Given Bob controls "Karakas"
      And Alice has "Blood Moon" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Blood Moon"
      Then "Karakas" could produce {R}
      And "Karakas" is a legendary Mountain
      And "Karakas" has 1 activated ability

    Scenario: Abilities granted from outside remain
      Given Bob controls "Taiga" and "Chromatic Lantern"
      And Alice has "Blood Moon" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Blood Moon"
      Then "Taiga" is not a Forest
      And "Taiga" could produce {W}, {U}, {B}, {R} and {G}

    Scenario: Urborg adds black to a Forest
      Given Alice controls "Forest"
      And Alice has "Urborg, Tomb of Yawgmoth" in hand
      When Alice plays "Urborg, Tomb of Yawgmoth"
      Then "Forest" could produce {B} and {G}

  @cr:305.7
  Rule: Only a basic land type takes a land's abilities away

    Scenario: A land that becomes an Elemental keeps both its abilities
      Given Alice controls "Rogue's Passage"
      When Alice applies the effect "Target land becomes a 3/3 Elemental creature until end of turn. It's still a land." targeting "Rogue's Passage"
      Then "Rogue's Passage" has 2 activated abilities

    Scenario: A creature land given a new creature type keeps its land type
      Given Alice controls "Dryad Arbor"
      When Alice applies the effect "Target creature becomes a Frog until end of turn." targeting "Dryad Arbor"
      Then "Dryad Arbor" has the type line "Land Creature — Forest Frog"
      And "Dryad Arbor" could produce {G}

  @cr:305.8
  Rule: Only the supertype makes a land basic

    Scenario: Price of Progress counts Taiga and not a Forest
      Given Bob controls "Taiga" and "Forest"
      And Alice has "Price of Progress" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Price of Progress"
      Then Bob has 18 life

  @cr:305.9
  Rule: A land creature is played and not cast

    Scenario: Dryad Arbor never touches the stack
      Given Alice has "Dryad Arbor" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Dryad Arbor"
      When Alice plays "Dryad Arbor"
      Then "Dryad Arbor" is on the battlefield
      And the stack is empty

  @cr:305.6
  Rule: The mana ability of a basic land type goes when the type goes

    Scenario: A Forest that becomes just an enchantment makes no mana
      Given Alice controls "Forest"
      When Alice applies the effect "Target land becomes an enchantment until end of turn." targeting "Forest"
      Then "Forest" has no abilities
      When the turn ends
      Then "Forest" could produce {G}

  @cr:305.2a
  Rule: A land played while an ability resolves uses up the turn's land play

    Background:
      Given the top of Alice's library is "Forest"
      And Alice controls "Gigantosaurus"
      And Alice has "Island" in hand
      And Alice has unlimited mana
      When "Mosswort Bridge" enters under Alice's control
      And the stack resolves
      And Alice chooses "Forest"
      And Alice applies the effect "Untap target land." targeting "Mosswort Bridge"

    Scenario Outline: The Forest under Mosswort Bridge is Alice's one land
      When Alice activates and resolves the "{G}, {T}" ability of "Mosswort Bridge"
      And Alice <takes it up>
      Then "Forest" is on the battlefield
      And Alice cannot play "Island" because of rule 305.2b

      Examples:
        | takes it up      |
        | plays "Forest"   |
        | chooses "Forest" |
        | chooses yes      |

    Scenario: It can be played outside a main phase
      When the game moves to the end step
      And Alice activates and resolves the "{G}, {T}" ability of "Mosswort Bridge"
      And Alice plays "Forest"
      Then "Forest" is on the battlefield

    @cr:305.9
    Scenario: It is played and not cast
      When Alice activates and resolves the "{G}, {T}" ability of "Mosswort Bridge"
      Then Alice cannot cast "Forest" because of rule 305.9
      And Alice can play "Forest"

    @cr:305.2b
    Scenario: It can't be played after another land
      When Alice plays "Island"
      And Alice activates and resolves the "{G}, {T}" ability of "Mosswort Bridge"
      Then Alice cannot play "Forest" because of rule 305.2b

    @cr:305.3
    Scenario: It can't be played in another player's turn
      When the game moves to Bob's upkeep
      And Alice activates and resolves the "{G}, {T}" ability of "Mosswort Bridge"
      Then Alice cannot play "Forest" because of rule 305.3

  @cr:305.9
  Rule: An offer to cast a card is no offer to play it as a land

    Scenario: The land on the back of a card found by cascade can't be played
      Given the top of Alice's library is "Tangled Florahedron"
      And Alice has "Bloodbraid Elf" in hand
      And Alice has unlimited mana
      When Alice casts "Bloodbraid Elf"
      And the top of the stack resolves
      Then Alice can cast "Tangled Florahedron"
      And Alice cannot play "Tangled Vale" because of rule 305.9
