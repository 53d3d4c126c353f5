Feature: Timing and priority

  @cr:117.1 @cr:117.1a
  Rule: Instants need only priority, other spells an empty stack in your main phase

    Scenario: With a spell on the stack only the instant is allowed
      Given Alice has "Divination", "Grizzly Bears" and "Lightning Bolt" in hand
      And Bob has "Hill Giant" and "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      Then Alice can cast "Divination"
      And Bob cannot cast "Hill Giant"
      When Alice casts "Grizzly Bears"
      Then Alice cannot cast "Divination"
      And Alice can cast "Lightning Bolt" targeting Bob
      And Bob can cast "Shock" targeting Alice

  @cr:117.1b
  Rule: Abilities can be activated whenever their controller has priority

    Scenario: The Pyromancer fires in Bob's upkeep
      Given Alice controls "Prodigal Pyromancer"
      When the game moves to Bob's upkeep
      And Alice activates and resolves "Prodigal Pyromancer" targeting Bob
      Then Bob has 19 life

  @cr:117.1c
  Rule: Some special actions need an empty stack and some do not

    Scenario: A morph can be turned up in response but a land cannot be played
      Given Alice controls "Titanic Bulvox"
      And "Titanic Bulvox" is face down
      And Alice has "Grizzly Bears" and "Forest" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      Then Alice cannot play "Forest"
      When Alice turns "Titanic Bulvox" face up
      Then "Titanic Bulvox" is 7/4

  @cr:117.1d
  Rule: Mana abilities can be used in the middle of paying

    Scenario: The Elves are tapped while the spell is being cast
      Given Alice controls "Llanowar Elves"
      And Alice has "Giant Growth" in hand
      When Alice casts "Giant Growth" targeting "Llanowar Elves" tapping "Llanowar Elves" for {G} while paying
      Then "Giant Growth" is on the stack
      And "Llanowar Elves" is tapped

    Scenario: Lands are tapped while Mana Leak resolves
      Given Alice controls 4 "Mountain"
      And Bob has unlimited mana
      And Alice has "Lightning Bolt" in hand
      And Bob has "Mana Leak" in hand
      When Alice casts "Lightning Bolt" targeting Bob
      And Bob casts and resolves "Mana Leak" targeting "Lightning Bolt"
      And Alice pays
      Then Bob has 17 life
      And Alice controls 4 tapped lands

  @cr:117.2a
  Rule: A trigger during a resolution waits until it is over

    Scenario: Both cards are drawn before either trigger acts
      Given Bob controls "Underworld Dreams"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts "Divination"
      And the top of the stack resolves
      Then Alice has 2 cards in hand
      And the stack has 2 objects
      And Alice has 20 life

  @cr:117.2b
  Rule: Static abilities need no priority

    Scenario: An anthem applies in the middle of an effect
      Given Alice controls "Glorious Anthem"
      When Alice applies the effect "Create a 1/1 white Soldier creature token. Destroy all creatures with power 1 or less."
      Then Alice controls 1 2/2 Soldier token

  @cr:117.2c @cr:117.3a
  Rule: The active player gets priority after the step's automatic actions and triggers

    Scenario: Bob has drawn and the Mine has triggered before he can act
      Given Alice controls "Howling Mine"
      When the game moves to Bob's draw step
      Then Bob has 1 card in hand
      And the stack has 1 object
      And Bob has priority

  @cr:117.2d
  Rule: State-based actions come before priority

    Scenario: There is no window to save a Bolted creature
      Given Bob controls "Grizzly Bears"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
      And the top of the stack resolves
      Then "Grizzly Bears" is in Bob's graveyard
      And Alice has priority

  @cr:117.2e
  Rule: Nobody gets priority while a choice is made in a resolution

    Scenario: The trigger from the draw is not yet resolved when the discard is picked
      Given Alice controls "Merfolk Looter"
      And Alice has "Forest" in hand
      And Alice has 1 life
      And Bob controls "Underworld Dreams"
      When Alice activates "Merfolk Looter"
      And the top of the stack resolves
      And Alice discards "Forest"
      Then "Forest" is in Alice's graveyard
      And the stack has 1 object
      And the game is not over

  @cr:117.3b
  Rule: After a resolution the active player has priority

    Scenario: Alice has it after Bob's spell
      Given Bob has "Lightning Bolt" in hand
      And Bob has unlimited mana
      When Bob casts "Lightning Bolt" targeting Alice
      And the top of the stack resolves
      Then Alice has 17 life
      And Alice has priority

  @cr:117.3c
  Rule: Whoever acts keeps priority

    Scenario: Bob holds priority in Alice's turn
      Given Bob has "Lightning Bolt" in hand
      And Bob has unlimited mana
      When Bob casts "Lightning Bolt" targeting Alice
      Then Bob has priority

  @cr:117.3d
  Rule: Passing hands priority to the next player

    Scenario: It goes from Alice to Bob to Carol
      Given the players are Alice, Bob and Carol
      When Alice passes priority
      Then Bob has priority
      When Bob passes priority
      Then Carol has priority

  @cr:117.4
  Rule: The top object resolves only after an unbroken round of passes

    Scenario: Two passes resolve the spell
      Given Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And Alice passes priority
      Then "Grizzly Bears" is on the stack
      When Bob passes priority
      Then "Grizzly Bears" is on the battlefield

    Scenario: An action restarts the round
      Given Alice has "Grizzly Bears" in hand
      And Bob has "Lightning Bolt" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grizzly Bears"
      And Alice passes priority
      And Bob casts "Lightning Bolt" targeting Alice
      And Bob passes priority
      Then the stack is "Lightning Bolt" and "Grizzly Bears"
      And Alice has priority

  @cr:117.5
  Rule: State-based actions repeat until done, and then triggers are stacked

    Scenario: The lord's death kills its follower before either trigger is stacked
      Given Alice controls "Blood Artist"
      And Bob controls "Goblin Chieftain" and "Goblin Piker"
      And "Goblin Piker" has 1 damage
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts "Lightning Bolt" targeting "Goblin Chieftain"
      And the top of the stack resolves
      Then "Goblin Piker" is in Bob's graveyard
      And the stack has 2 objects

  @cr:117.7
  Rule: A response resolves first

    Scenario: Giant Growth in response saves the Bears
      Given Bob controls "Grizzly Bears"
      And Alice has "Lightning Bolt" in hand
      And Bob has "Giant Growth" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
      And Bob casts and resolves "Giant Growth" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 5/5
      And "Grizzly Bears" has 3 damage

    Scenario: Bolt in response kills them
      Given Alice controls "Grizzly Bears"
      And Alice has "Giant Growth" in hand
      And Bob has "Lightning Bolt" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Giant Growth" targeting "Grizzly Bears"
      And Bob casts and resolves "Lightning Bolt" targeting "Grizzly Bears"
      Then "Grizzly Bears" is in Alice's graveyard
