Feature: When sentences take actions

  Rule: Nothing resolves and no step ends until a sentence says so

    Background:
      Given Alice has "Shock" in hand
      And Bob has "Lightning Bolt" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana

    Scenario: A player who lacks priority is passed to
      When Alice casts "Shock" targeting Bob
      And Bob casts "Lightning Bolt" targeting Alice
      Then the stack is "Lightning Bolt" and "Shock"
      And the stack has 2 objects
      And Bob has priority
      When the top of the stack resolves
      Then Alice has 17 life
      And Bob has 20 life
      When "Shock" resolves
      Then Bob has 18 life

    Scenario: Passing by hand resolves a spell
      When Alice casts "Shock" targeting Bob
      And Alice passes priority
      Then Bob has priority
      When Bob passes priority
      Then Bob has 18 life
      When the stack resolves
      Then it is Alice's main phase

    Scenario: Moving on resolves what is in the way
      When Alice casts "Shock" targeting Bob
      And the game moves to the beginning of combat step
      Then Bob has 18 life
      When the game moves to the end of combat step
      And the game moves to the second main phase
      And the game moves to the next upkeep
      Then it is Bob's upkeep
      When the game moves to Alice's next draw step
      Then Alice has 1 card in hand
      And Bob has 2 cards in hand

    Scenario: Conceding ends a game of two
      When Bob concedes
      Then Bob has lost the game
      And Alice has won the game
      And Alice has not lost the game

  Rule: An ability is named by its cost, its keyword or its number

    Background:
      Given Alice has unlimited mana

    Scenario: The only one that is not a mana ability
      Given Alice controls "Mind Stone"
      When Alice activates and resolves "Mind Stone"
      Then Alice has 1 card in hand

    Scenario: An exact cost comes before a longer one
      Given Alice controls "Mind Stone" called "kept" and "Mind Stone" called "spent"
      When Alice activates the "{T}" ability of "kept"
      Then Alice's mana pool is {C}
      When Alice activates and resolves the "{1}, {T}" ability of "spent"
      Then "spent" was sacrificed
      And "kept" is on the battlefield

    Scenario: Part of a cost, if only one ability has it
      Given Alice controls "Mind Stone"
      When Alice activates the "{1}" ability of "Mind Stone"
      Then "Mind Stone" was sacrificed

    Scenario: By number
      Given Alice controls "Mind Stone"
      When Alice activates ability 2 of "Mind Stone"
      Then the stack is the activated ability of "Mind Stone"

    Scenario: By loyalty cost
      Given Alice controls "Jace Beleren"
      When Alice activates and resolves the "-1" ability of "Jace Beleren" targeting Bob
      Then "Jace Beleren" has 2 loyalty
      And Bob has 1 card in hand

    Scenario: By keyword
      Given Alice controls "Bonesplitter" and "Grizzly Bears"
      When Alice activates and resolves the "equip" ability of "Bonesplitter" targeting "Grizzly Bears"
      Then "Grizzly Bears" has power 4 and toughness 2

  Rule: Lands, mana and special actions have sentences of their own

    Scenario: A land is played and several sources are tapped
      Given Alice has "Forest" in hand
      And Alice controls "Island" and "Birds of Paradise"
      When Alice plays "Forest"
      And Alice taps "Forest" and "Island" for mana
      And Alice taps "Birds of Paradise" for {B}
      Then Alice's mana pool is {U}{B}{G}

    Scenario: A question comes between two taps
      Given Alice controls "Birds of Paradise" and "Island"
      When Alice taps "Birds of Paradise" and "Island" for mana
      And Alice chooses red
      Then Alice's mana pool is {U}{R}

    Scenario: A creature is cast face down and turned up
      Given Alice has "Battering Craghorn" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Battering Craghorn" face down
      Then "Battering Craghorn" is face down
      When Alice turns "Battering Craghorn" face up
      Then "Battering Craghorn" is 3/1

    Scenario: A card is suspended, and later cast when the game offers
      Given Alice has "Rift Bolt" in hand
      And Alice has unlimited mana
      When Alice suspends "Rift Bolt"
      Then "Rift Bolt" has 1 time counter
      When the game moves to Alice's upkeep
      And the stack resolves
      Then Alice can cast "Rift Bolt"
      When Alice casts "Rift Bolt" targeting Bob
      Then Bob has 17 life

    Scenario: A card is foretold
      Given Alice has "Behold the Multiverse" in hand
      And Alice has unlimited mana
      When Alice foretells "Behold the Multiverse"
      Then "Behold the Multiverse" is in exile

    Scenario: A card is plotted
      Given Alice has "Djinn of Fool's Fall" in hand
      And Alice has unlimited mana
      When Alice plots "Djinn of Fool's Fall"
      Then "Djinn of Fool's Fall" is in exile

    Scenario: A half is cast by its name
      Given Alice has "Fire // Ice" in hand
      And Bob controls "Forest"
      And Alice has unlimited mana
      When Alice casts and resolves "Ice" targeting "Forest"
      Then "Forest" is tapped
      And "Fire" is in Alice's graveyard

  Rule: Combat is declared a side at a time

    Scenario: An attack on a player and a planeswalker
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Bob controls "Jace Beleren"
      When Alice attacks Bob with "Hill Giant"; "Jace Beleren" with "Grizzly Bears"
      Then it is Alice's declare attackers step
      And Alice controls 2 attacking creatures
      When combat damage is dealt
      Then Bob has 17 life
      And "Jace Beleren" has 1 loyalty

    Scenario: Blocks in a row are one declaration
      Given Alice controls "Boggart Brute"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with "Boggart Brute"
      Then Bob cannot block "Boggart Brute" with "Grizzly Bears"
      And Bob can block "Boggart Brute" with "Grizzly Bears" and "Hill Giant"
      When Bob blocks "Boggart Brute" with "Grizzly Bears"
      And Bob blocks "Boggart Brute" with "Hill Giant"
      Then it is Alice's declare blockers step
      And "Boggart Brute" is attacking and blocked
      And Bob controls 2 blocking creatures

    Scenario: Two attackers are blocked in one sentence
      Given Alice controls "Youthful Knight" and "Hill Giant"
      And Bob controls 2 "Grizzly Bears"
      When Alice attacks Bob with "Youthful Knight" and "Hill Giant"
      And Bob blocks "Youthful Knight" with "Grizzly Bears"; "Hill Giant" with "Grizzly Bears"
      And the game moves to the first-strike damage step
      Then 1 "Grizzly Bears" died
      When combat ends
      Then each "Grizzly Bears" died
      And it is Alice's second main phase

    Scenario: Two defending players block in either order
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears" and "Hill Giant"
      And Bob controls "Wall of Wood"
      And Carol controls "Wall of Wood"
      When Alice attacks Bob with "Grizzly Bears"; Carol with "Hill Giant"
      Then Carol cannot block "Grizzly Bears" with Carol's "Wall of Wood"
      When Carol blocks "Hill Giant" with "Wall of Wood"
      And Bob blocks "Grizzly Bears" with "Wall of Wood"
      Then Alice controls 2 attacking creatures
      And each "Wall of Wood" is blocking

    Scenario: An attacker is exerted
      Given Alice controls "Gust Walker"
      When Alice attacks Bob with "Gust Walker", exerting "Gust Walker"
      And the game moves to the declare blockers step
      Then "Gust Walker" has flying

    Scenario: An attack that must happen needs no sentence
      Given Alice controls "Juggernaut" and "Grizzly Bears"
      When combat ends
      Then "Juggernaut" is tapped
      And it is possible that Bob has 15 life
      And it is possible that Bob has 13 life

  Rule: Effects and entries need no spell

    Scenario: An effect uses no stack
      Given Bob controls "Hill Giant"
      When Alice applies the effect "Destroy target creature." targeting "Hill Giant"
      Then "Hill Giant" was destroyed
      And the stack is empty

    Scenario: An effect with quotes goes in a doc string
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect targeting "Grizzly Bears":
        """
        Target creature gains "{T}: You gain 4 life." until end of turn.
        """
      And Alice activates and resolves "Grizzly Bears"
      Then Alice has 24 life

    Scenario: Cards enter together, from a zone and from outside the game
      Given Bob has "Soul Warden" in graveyard
      When "Soul Warden" and "Grizzly Bears" enter together under Alice's control
      Then "Soul Warden" has triggered 1 time
      And "Soul Warden" is controlled by Alice and owned by Bob
      And "Grizzly Bears" entered

  Rule: An applied effect takes a stated X

    Scenario: X life is gained
      When Alice applies the effect "You gain X life." with X=3
      Then Alice has 23 life

  Rule: A cost picks out the ability that has just those symbols

    Scenario: Tapping, untapping and mana are told apart
      Given a custom card:
        """
        Three Levers {3}
        Artifact
        {T}: You gain 1 life.
        {Q}: You gain 2 life.
        {1}: You gain 4 life.
        {1}, Pay 1 life: Draw a card.
        """
      And Alice controls "Three Levers"
      And Alice has unlimited mana
      When Alice activates and resolves the "{T}" ability of "Three Levers"
      And Alice activates and resolves the "{Q}" ability of "Three Levers"
      And Alice activates and resolves the "{1}" ability of "Three Levers"
      Then Alice has 27 life
      And Alice has no cards in hand

    Scenario: Loyalty costs of 0 and of X are named as printed
      Given a custom card:
        """
        Vela, Tide Reader {3}
        Legendary Planeswalker — Jace
        +1: You gain 1 life.
        0: Draw a card.
        −X: You gain X life.
        Loyalty: 4
        """
      And Alice controls "Vela, Tide Reader"
      Then Alice can activate the "0" ability of "Vela"
      When Alice activates and resolves the "-X" ability of "Vela" with X=3
      Then Alice has 23 life
      And "Vela" has 1 loyalty
