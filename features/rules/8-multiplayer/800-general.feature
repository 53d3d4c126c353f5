Feature: Multiplayer games

  @cr:800.1 @cr:800.4
  Rule: The game goes on when one of three players loses

    Scenario: Alice wins only when both opponents are gone
      Given the players are Alice, Bob and Carol
      When Alice applies the effect "Target player loses 20 life." targeting Bob
      Then Bob has lost the game
      And the game is not over
      When Carol concedes
      Then Alice has won the game

  @cr:800.4a
  Rule: A departing player takes what they own, and gives back or exiles the rest

    @example:800.4a:1
    Scenario: Mind Control leaves with Alice and the Griffin goes home
      Given the players are Alice, Bob and Carol
      And Bob controls "Assault Griffin"
      And Alice has "Mind Control" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Mind Control" targeting "Assault Griffin"
      Then "Assault Griffin" is controlled by Alice
      When Alice concedes
      Then "Assault Griffin" is controlled by Bob and on the battlefield

    Scenario: The Griffin leaves with Bob and Mind Control is buried
      Given the players are Alice, Bob and Carol
      And Bob controls "Assault Griffin"
      And Alice controls "Mind Control" attached to "Assault Griffin"
      When Bob concedes
      Then Alice controls no permanents
      And "Mind Control" is in Alice's graveyard

    @example:800.4a:2
    Scenario: Act of Treason ends when its caster leaves
      Given the players are Alice, Bob and Carol
      And Bob controls "Runeclaw Bear"
      And Alice has "Act of Treason" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Act of Treason" targeting "Runeclaw Bear"
      And Alice concedes
      Then "Runeclaw Bear" is controlled by Bob and on the battlefield
      And "Runeclaw Bear" has haste

    @example:800.4a:3
    Scenario: A bribed Angel is exiled when Alice leaves
      Given the players are Alice, Bob and Carol
      And the top of Bob's library is "Serra Angel"
      And Alice has "Bribery" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Bribery" targeting Bob
      And Alice chooses "Serra Angel"
      And Alice concedes
      Then "Serra Angel" is in exile

    Scenario: A bribed Angel leaves with Bob
      Given the players are Alice, Bob and Carol
      And the top of Bob's library is "Serra Angel"
      And Alice has "Bribery" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Bribery" targeting Bob
      And Alice chooses "Serra Angel"
      Then Alice controls 1 creature
      When Bob concedes
      Then Alice controls no creatures

    @example:800.4a:4
    Scenario: Bob keeps the Myr that Alice's Chamber gave him
      Given the players are Alice, Bob and Carol
      And Alice controls "Genesis Chamber"
      When "Grizzly Bears" enters under Alice's control
      And "Hill Giant" enters under Bob's control
      And the stack resolves
      And Alice's "Myr" token is called "her Myr"
      And Alice concedes
      Then Bob controls 1 Myr token
      And "her Myr" no longer exists

    Scenario: Her spells and abilities vanish and the next player gets priority
      Given the players are Alice, Bob and Carol
      And Alice controls "Prodigal Pyromancer"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice activates "Prodigal Pyromancer" targeting Bob
      And Alice casts "Lightning Bolt" targeting Bob
      And Alice concedes
      Then the stack is empty
      And Bob has 20 life
      And Bob has priority

  @cr:800.4a
  Rule: A player who leaves takes their own objects and nobody else's

    Scenario: Bob's spell, ability and cards go, and Alice's stay
      Given the players are Alice, Bob and Carol
      And Alice controls "Prodigal Sorcerer"
      And Bob controls "Prodigal Pyromancer"
      And Alice has "Shock" in hand
      And Bob has "Lightning Bolt" in hand
      And Alice has "Opt" in graveyard
      And Alice has unlimited mana
      And Bob has unlimited mana
      And Carol is the monarch
      When Alice casts "Shock" targeting Carol
      And Alice activates "Prodigal Sorcerer" targeting Carol
      And Bob casts "Lightning Bolt" targeting Carol
      And Bob activates "Prodigal Pyromancer" targeting Carol
      And Bob concedes
      Then the stack has 2 objects
      And "Opt" is in Alice's graveyard
      And Carol is the monarch
      When the stack resolves
      Then Carol has 17 life

  @cr:800.4b
  Rule: Nothing comes under the control of a player who has left

    Scenario: The Giant meant for Bob stays with Alice
      Given a custom card:
        """
        Borrower's Note {1}
        Artifact
        As this artifact enters, choose an opponent.
        {T}: The chosen player gains control of target creature.
        """
      And the players are Alice, Bob and Carol
      And Alice controls "Borrower's Note" with Bob chosen
      And Alice controls "Hill Giant"
      When Alice activates "Borrower's Note" targeting "Hill Giant"
      And Bob concedes
      And the stack resolves
      Then "Borrower's Note" is tapped
      And "Hill Giant" is controlled by Alice and on the battlefield

    Scenario: No Beast is made for a player who has left
      Given a custom card:
        """
        Parting Gift Horn {1}
        Artifact
        As this artifact enters, choose an opponent.
        {T}: The chosen player creates a 3/3 green Beast creature token.
        """
      And the players are Alice, Bob and Carol
      And Alice controls "Parting Gift Horn" with Bob chosen
      And Alice controls "Soul Warden"
      When Alice activates "Parting Gift Horn"
      And Bob concedes
      And the stack resolves
      Then "Parting Gift Horn" is tapped
      And "Soul Warden" has not triggered

  @cr:800.4c
  Rule: A permanent with nobody to return to is exiled

    Scenario: Carol's Angel, reanimated by Bob and borrowed by Alice, is exiled at end of turn
      Given the players are Alice, Bob and Carol
      And Carol has "Serra Angel" in graveyard
      When Bob applies the effect "Put target creature card from a graveyard onto the battlefield under your control." targeting "Serra Angel"
      And Alice applies the effect "Gain control of target creature until end of turn." targeting "Serra Angel"
      And Bob concedes
      Then "Serra Angel" is controlled by Alice and on the battlefield
      When the turn ends
      Then "Serra Angel" is in exile

  @cr:800.4d @example:800.4d:1
  Rule: A departed player's triggers are not put on the stack

    Scenario: The Specter never returns from Bob's Astral Slide
      Given the players are Alice, Bob and Carol
      And Alice controls "Hypnotic Specter"
      And Bob controls "Astral Slide"
      And Bob has "Lonely Sandbar" in hand
      And Bob has unlimited mana
      When Bob activates and resolves the "cycling" ability of "Lonely Sandbar"
      And Bob chooses yes
      And Bob concedes
      And the game moves to the end step
      And the stack resolves
      Then "Hypnotic Specter" is in exile

  @cr:800.4e
  Rule: No combat damage is assigned to a player who has left

    Scenario: Lifelink gains nothing once Bob concedes
      Given the players are Alice, Bob and Carol
      And Alice controls "Child of Night" and "Grizzly Bears"
      When Alice attacks Bob with "Child of Night"; Carol with "Grizzly Bears"
      And Bob concedes
      And combat ends
      Then Alice has 20 life
      And Carol has 18 life

  @cr:800.4f
  Rule: A player who has left pays nothing

    Scenario: Smothering Tithe makes its Treasure
      Given the players are Alice, Bob and Carol
      And Alice controls "Smothering Tithe"
      And Bob has unlimited mana
      When Bob applies the effect "Draw a card."
      And Bob concedes
      And the stack resolves
      Then Alice controls 1 Treasure token

  @cr:800.4g
  Rule: Another player makes a choice that an object asks of one who has left

    Scenario: Carol picks the creature in Bob's place
      Given a custom card:
        """
        Arbiter's Gavel {1}
        Artifact
        As this artifact enters, choose an opponent.
        {T}: The chosen player chooses a creature you control. Destroy that creature.
        """
      And the players are Alice, Bob and Carol
      And Alice controls "Arbiter's Gavel" with Bob chosen
      And Alice controls "Grizzly Bears" and "Hill Giant"
      When Alice activates "Arbiter's Gavel"
      And Bob concedes
      And the stack resolves
      And Carol chooses "Hill Giant"
      Then "Hill Giant" is in Alice's graveyard
      And "Grizzly Bears" is on the battlefield

  @cr:800.4g
  Rule: The controller of the effect picks who chooses for a player who has left

    Scenario: Alice picks Carol to stand in for Bob
      Given a custom card:
        """
        Rival Oracle {2}
        Artifact
        As this artifact enters, choose an opponent.
        {T}: The chosen player chooses a creature you control. Put a +1/+1 counter on it.
        """
      And the players are Alice, Bob, Carol and Dave
      And Alice controls "Rival Oracle" with Bob chosen
      And Alice controls "Grizzly Bears" and "Hill Giant"
      When Bob concedes
      And Alice activates and resolves "Rival Oracle"
      Then Alice must choose from Carol and Dave
      When Alice chooses Carol
      And Carol chooses "Hill Giant"
      Then "Hill Giant" is 4/4

  @cr:800.4i
  Rule: Effects can still find what a departed player did

    Scenario: Bob's spell still counts among those cast this turn
      Given the players are Alice, Bob and Carol
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Shock" targeting Carol
      And Bob concedes
      And Alice applies the effect "You gain 1 life for each spell cast this turn."
      Then Alice has 21 life

  @cr:800.4j
  Rule: A turn goes on without its player

    Scenario: Alice's end step still comes and takes Bob's Ball Lightning
      Given the players are Alice, Bob and Carol
      And Bob controls "Ball Lightning"
      When Alice concedes
      And the game moves to the end step
      Then Bob has priority
      And the stack is the triggered ability of "Ball Lightning"

  @cr:800.4k
  Rule: A departed player's turn does not begin

    Scenario: Carol follows Alice
      Given the players are Alice, Bob and Carol
      When Bob concedes
      And the turn ends
      Then it is Carol's turn

  @cr:800.4m
  Rule: An effect lasting until a departed player's turn ends when that turn would begin

    Scenario: Carol's effect lasts through Bob's turn and no longer
      Given the players are Alice, Bob and Carol
      And Alice controls "Hill Giant"
      When Carol applies the effect "Target creature gets -2/-0 until your next turn." targeting "Hill Giant"
      And Carol concedes
      And the game moves to Bob's end step
      Then "Hill Giant" is 1/3
      When the turn ends
      Then it is Alice's turn
      And "Hill Giant" is 3/3

  @cr:800.4i
  Rule: What happened to a player this turn still counts after they leave

    Scenario: Furious Spinesplitter counts the opponent that Shock finished
      Given the players are Alice, Bob and Carol
      And Alice controls "Furious Spinesplitter"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      And Carol has 2 life
      When Alice casts and resolves "Shock" targeting Carol
      And the game moves to the end step
      And the stack resolves
      Then "Furious Spinesplitter" has 1 +1/+1 counter
