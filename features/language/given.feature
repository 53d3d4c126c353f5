Feature: Given sentences lay out the starting position

  Rule: A scenario that says nothing starts from a fixed position

    Scenario: Two players in Alice's first main phase
      Then it is Alice's turn
      And it is Alice's main phase
      And Alice has priority
      And the stack is empty
      And Bob has 20 life
      And Alice has no cards in hand
      And Bob has 20 cards named "Blank Card" in library
      And the game is not over

  Rule: Players, the turn and the format can be set

    Scenario: Three players take turns in the order written
      Given Bob has 5 life
      And the players are Bob, Zoë and Alice
      Then it is Bob's turn
      And Bob has 5 life
      When the turn ends
      Then it is Zoë's upkeep

    Scenario: Another player's turn starts in the main phase
      Given it is Bob's turn
      Then it is Bob's first main phase
      And Bob has priority

    Scenario: A step that is given has had its draw already
      Given it is Bob's draw step
      Then it is Bob's draw step
      And Bob has no cards in hand

    Scenario: Commanders start in the command zone unless placed
      Given Bob has 7 life
      And it is a Commander game
      And "Isamaru, Hound of Konda" is Alice's commander
      And Bob controls "Zada, Hedron Grinder"
      And "Zada" is Bob's commander
      Then Alice has 40 life
      And Bob has 7 life
      And "Isamaru" is in the command zone
      And "Zada" is on the battlefield

  Rule: Permanents are there without having entered

    Scenario: Nothing triggers and nothing is summoning sick
      Given Alice controls "Soul Warden", 2 "Forest" and "Grizzly Bears"
      Then Alice controls 4 permanents
      And "Soul Warden" has not triggered
      And "Grizzly Bears" did not enter
      And "Grizzly Bears" is not summoning sick

    Scenario: Details come in any order
      Given Alice controls "Grizzly Bears" tapped, with 2 +1/+1 counters called "cub" owned by Bob, summoning sick
      And Alice controls "Bonesplitter" attached to "cub"
      Then "cub" is 6/4, tapped, summoning sick, controlled by Alice and owned by Bob
      And "Bonesplitter" is attached to "cub"

    Scenario: Details can follow in steps of their own
      Given Alice controls "Grizzly Bears", "Bonesplitter", "Battering Craghorn" and "Jace Beleren"
      And "Grizzly Bears" is tapped and summoning sick
      And "Grizzly Bears" is owned by Bob
      And "Grizzly Bears" has 3 charge counters
      And "Grizzly Bears" has 1 damage
      And "Bonesplitter" is attached to "Grizzly Bears"
      And "Battering Craghorn" is face down
      And "Jace Beleren" has 7 loyalty
      Then "Grizzly Bears" is 4/2, tapped, summoning sick and owned by Bob
      And "Grizzly Bears" has 3 charge counters and 1 damage
      And "Battering Craghorn" is face down, 2/2 and colorless
      And "Battering Craghorn" has no name and no abilities
      And "Jace Beleren" has 7 loyalty

    Scenario: A back face is up when it is named or said to be
      Given Alice controls "Insectile Aberration"
      And Bob controls "Delver of Secrets"
      And Bob's "Delver of Secrets" is transformed
      Then each "Delver of Secrets" is transformed, 3/2 and named "Insectile Aberration"

    Scenario: Choices made on entering are given as details
      Given Alice controls "Voice of All" with red chosen
      And Alice controls "Engineered Plague" with the type Giant chosen
      And Bob controls "Pithing Needle" with the name "Prodigal Sorcerer" chosen
      And Bob controls "Hill Giant"
      And Alice controls "Prodigal Sorcerer"
      Then "Voice of All" has protection from red
      And "Hill Giant" is 2/2
      And Alice cannot activate "Prodigal Sorcerer"

    Scenario: A chosen player is given as a detail
      Given Alice controls "Black Vise" with Bob chosen
      And Bob has 6 cards in hand
      When the game moves to Bob's draw step
      Then Bob has 18 life

    Scenario: Tokens are described or predefined
      Given Alice controls 2 tapped 1/1 white Soldier creature tokens with flying called "squad"
      And Alice controls three Treasure tokens
      Then Alice controls 2 tapped 1/1 white Soldier creature tokens with flying
      And each "squad" is a token
      And Alice controls 3 untapped artifact tokens named "Treasure"

    Scenario: State-based actions wait for the last Given
      Given Alice controls "Grizzly Bears" with 2 -1/-1 counters
      And Alice controls "Hill Giant" with 4 -1/-1 counters
      And Alice controls "Glorious Anthem"
      Then "Grizzly Bears" is 1/1
      And "Hill Giant" is in Alice's graveyard

    Scenario: A custom card plays like a printed one
      Given a custom card:
        """
        Lantern Clerk {1}{W}
        Creature — Human Advisor
        Whenever another creature you control enters, you gain 3 life.
        1/4
        """
      And Alice controls "Lantern Clerk"
      When "Grizzly Bears" enters under Alice's control
      And the stack resolves
      Then Alice has 23 life
      And "Lantern Clerk" is a 1/4 white Human Advisor creature

  Rule: Cards can start in any zone

    Scenario: Hands, graveyards and exile
      Given Alice has "Shock" and 2 "Forest" in hand
      And Alice has "Grizzly Bears" called "cub" in graveyard
      And Alice has "Hill Giant" in exile
      And Bob has 3 cards in hand
      And Bob has a card in graveyard
      Then Alice has 3 cards in hand
      And Alice has "Shock" and 2 "Forest" in hand
      And "cub" is in Alice's graveyard
      And Alice has 1 creature card in exile
      And Bob has 3 cards in hand
      And Bob has 1 card in graveyard

    Scenario: The top of a library lies over the blank cards
      Given the top of Alice's library is "Shock", 2 "Forest"
      Then the top of Alice's library is "Shock", the first "Forest" and the second "Forest"
      And the bottom of Alice's library is "Blank Card"
      And Alice has 23 cards in library

    Scenario: A whole library replaces the blank cards
      Given Alice's library is "Shock", "Forest"
      And Bob's library is empty
      Then Alice's library is "Shock" and "Forest"
      And the bottom of Alice's library is "Forest"
      And Bob's library is empty

  Rule: Players start with what the Givens say

    Scenario: Life, counters and mana
      Given Alice has twelve life
      And Alice has 3 poison counters
      And Alice has an energy counter
      And Alice's mana pool is {R}{G}{R}
      Then Alice has 12 life
      And Alice has 3 poison counters
      And Alice has 1 energy counter
      And Alice's mana pool is {G}{R}{R}
      And Bob's mana pool is empty

    Scenario: Unlimited mana spends the pool and spares the lands
      Given Alice controls "Forest"
      And Alice has "Grizzly Bears" in hand
      And Alice's mana pool is {R}
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      Then "Forest" is untapped
      And Alice's mana pool is empty

    Scenario: Designations and the time of day
      Given Bob is the monarch
      And Alice has the city's blessing
      And Alice has the initiative
      And Bob does not have the city's blessing
      And it is night
      Then Bob is the monarch
      And Alice is not the monarch
      And Alice has the city's blessing
      And Alice has the initiative
      And Bob does not have the initiative
      And it is night

    Scenario: Summoning sickness stated afterwards
      Given Alice controls "Grizzly Bears"
      And "Grizzly Bears" is summoning sick
      Then Alice cannot attack Bob with "Grizzly Bears" because of rule 302.6

  Rule: A game can be between teams

    Scenario: The first two players named share a life total
      Given the players are Alice, Bob, Carol and Dave
      And Bob has 7 life
      And it is a Two-Headed Giant game
      Then Alice has 7 life
      And Carol has 30 life

  Rule: A later Given takes a designation away

    Scenario: Nobody is left as the monarch or with the initiative
      Given Bob is the monarch
      And Bob has the initiative
      And Bob is not the monarch
      And Bob does not have the initiative
      When the game moves to Alice's next upkeep
      Then Bob is not the monarch
      And Bob does not have the initiative
      And Bob has 1 card in hand

  Rule: A card in exile can be given another owner

    Scenario: The exiled card counts as Bob's
      Given Alice has "Shock" in exile
      And "Shock" is owned by Bob
      Then Bob has "Shock" in exile
      And Alice has no cards in exile

  Rule: A Given changes only what it names

    Scenario: Taking a designation from one player leaves the other's alone
      Given Bob is the monarch
      And Alice is not the monarch
      And Bob has the initiative
      And Alice does not have the initiative
      Then Bob is the monarch
      And Bob has the initiative

    Scenario: A designation can be taken back
      Given Bob is the monarch
      And Bob is not the monarch
      And Bob has the initiative
      And Bob does not have the initiative
      Then Bob is not the monarch
      And Bob does not have the initiative

    Scenario: A card in hand may be said to be its holder's, and one in exile anybody's
      Given Alice has "Shock" in hand
      And "Shock" is owned by Alice
      And Bob has "Opt" in exile
      And "Opt" is owned by Alice
      Then "Shock" is owned by Alice
      And "Opt" is owned by Alice

    Scenario: Statuses add up, and saying one twice changes nothing
      Given Alice controls "Grizzly Bears" tapped
      And "Grizzly Bears" is summoning sick, renowned and monstrous
      And "Grizzly Bears" is tapped, summoning sick, renowned and monstrous
      Then "Grizzly Bears" is tapped, summoning sick, renowned and monstrous

    Scenario: A life total that was stated survives the change of format
      Given Bob has 7 life
      And it is a Commander game
      Then Bob has 7 life
      And Alice has 40 life

  Rule: A game that starts in a step goes on from that step

    Scenario: The step that it starts in does not come round again
      Given it is Alice's upkeep
      When Alice passes priority
      And Bob passes priority
      Then it is Alice's draw step
      And Alice has 1 card in hand
