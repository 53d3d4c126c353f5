Feature: Then sentences check the game

  Rule: Qualities and traits are current characteristics

    Scenario: Types, colors and numbers
      Given Alice controls "Isamaru, Hound of Konda", "Forest", "Mind Stone" and "Watchwolf"
      Then "Isamaru" is legendary, white, monocolored and a Dog creature
      And "Isamaru" is not basic, green, a token, attached and in exile
      And "Isamaru" has mana cost {W}, mana value 1, X=0, no counters and no abilities
      And "Isamaru" has the type line "Legendary Creature - Dog"
      And "Forest" is basic, colorless and a nonlegendary land permanent
      And "Watchwolf" is multicolored and a 3/3 green and white creature without flying
      And "Mind Stone" has 2 activated abilities and no triggered abilities
      And "Mind Stone" does not have flying, 1 charge counter and power 0

    Scenario: Descriptions count permanents
      Given Alice controls "Isamaru, Hound of Konda" and "Serra Angel"
      And Alice controls 2 tapped Treasure tokens
      Then Alice controls 2 tapped artifact tokens
      And Alice controls at least 3 permanents
      And Alice controls a creature with flying
      And Alice controls 2 nontoken white creatures
      And Alice controls no nonlegendary creatures named "Isamaru, Hound of Konda"
      And Alice controls "Serra Angel" and 2 "Treasure" tokens

    Scenario: A spell is on the stack
      Given Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      Then "Grizzly Bears" is on the stack and a creature spell
      And Alice controls 1 permanent spell
      And Alice controls no creatures

    Scenario: Designations of a permanent
      Given Alice controls "Grizzly Bears", "Hill Giant" and "Student of Warfare" with 2 level counters
      And "Grizzly Bears" is renowned and monstrous
      And "Hill Giant" is phased out
      Then "Grizzly Bears" is renowned and monstrous
      And "Hill Giant" is phased out
      And "Student of Warfare" is level 2
      And Alice controls 2 creatures

    Scenario: A pair
      Given Alice controls "Grizzly Bears"
      When "Wingcrafter" enters under Alice's control
      And the stack resolves
      And Alice chooses "Grizzly Bears"
      Then "Wingcrafter" is paired with "Grizzly Bears"

  Rule: History reaches back to the Given steps

    Scenario: A token that is gone has a past
      When Alice applies the effect "Create a 1/1 red Goblin creature token."
      And Alice applies the effect "Exile all creatures."
      Then the "Goblin" token no longer exists
      And the "Goblin" token was created
      And the "Goblin" token entered
      And the "Goblin" token was exiled
      And the "Goblin" token was not destroyed
      And the "Goblin" token did not die
      And the "Goblin" token is not on the battlefield

    Scenario: Identical tokens that are gone answer to one name
      Given Alice controls 2 1/1 white Soldier creature tokens
      When Alice applies the effect "Destroy all creatures."
      Then the "Soldier" token no longer exists
      And 2 "Soldier" tokens died

    Scenario: Shuffles and gains of life
      When Alice applies the effect "You gain 2 life. You gain 3 life. Shuffle your library."
      Then Alice gained life 2 times
      And Alice's library was shuffled
      And Bob's library was not shuffled

  Rule: Costs and mana are worked out without acting

    Scenario: A total cost
      Given Bob controls "Thalia, Guardian of Thraben"
      And Alice has "Shock" in hand
      Then "Shock" would cost {1}{R}

    Scenario: What could be produced
      Given Alice controls "Birds of Paradise" and "Grizzly Bears"
      Then "Birds of Paradise" could produce {W}, {U}, {B}, {R} and {G}
      And "Grizzly Bears" could produce no mana

  Rule: Players have emblems and results

    Scenario: An emblem
      Given Alice controls "Elspeth, Knight-Errant"
      And "Elspeth" has 9 loyalty
      When Alice activates and resolves the "-8" ability of "Elspeth"
      Then Alice has 1 emblem
      And Bob has no emblems

    Scenario: A draw
      When Alice applies the effect "Each player loses 20 life."
      Then the game is a draw
      And Alice has not won the game
      And Bob has 0 life

    Scenario: Life below zero
      When Alice applies the effect "Each opponent loses 23 life."
      Then Bob has -3 life

  Rule: Can and cannot try an action on a copy of the game

    Scenario: The real game is left as it was
      Given Alice controls "Mountain" and "Grizzly Bears"
      And Alice has "Shock" and "Forest" in hand
      Then Alice can cast "Shock"
      And Alice can play "Forest"
      And Alice can tap "Mountain" for mana
      And Alice can attack Bob with "Grizzly Bears"
      And Alice controls no tapped permanents
      And it is Alice's main phase

    Scenario: A reason is a rule, a subrule's parent or a lack of mana
      Given Alice controls "Prodigal Sorcerer" summoning sick
      And Alice has "Shock" in hand
      Then Alice cannot activate "Prodigal Sorcerer" because of rule 302.6
      And Alice cannot attack Bob with "Prodigal Sorcerer" because of rule 302
      And Alice cannot cast "Shock" for lack of mana

    Scenario: Having no such ability is a reason
      Given Alice controls "Grizzly Bears"
      Then Alice cannot activate "Grizzly Bears"
      And Alice cannot activate the "equip" ability of "Grizzly Bears"
      And Alice cannot tap "Grizzly Bears" for mana

  Rule: Random play happens on a copy of the game

    @random-play
    Scenario: A seeded game is played out from two small decks
      Given Alice's library is 6 "Forest", 6 "Grizzly Bears"
      And Bob's library is 6 "Mountain", 6 "Shock"
      Then random play from seed 18446744073709551615 finds no fault
      And Alice has 12 cards in library

  Rule: Pronouns before a zone and after counters change nothing

    Scenario: Her hand, his hand and a counter on it
      Given Alice controls "Hill Giant" with a +1/+1 counter on it
      And Alice has "Shock" in her hand
      Then "Hill Giant" has 1 +1/+1 counter on it
      And Alice has 1 card in her hand
      And Bob has no cards in his hand

  Rule: Looking can be tried at rest or during a question

    Scenario: A look while choosing leaves the question open
      Given Alice has "Shock" and "Forest" in hand
      And Alice has unlimited mana
      When Alice casts "Shock"
      Then Alice can look at "Forest" while choosing
      When Alice targets Bob
      Then "Shock" targets Bob
      And Bob cannot look at "Forest"

  Rule: A keyword's parameter has to fit if it is stated

    Scenario: Numbers, costs and qualities are told apart
      Given Alice controls "Ulamog's Crusher", "White Knight", "Knight of Grace" and "Tomakul Honor Guard"
      Then "Ulamog's Crusher" has annihilator 2
      And "Ulamog's Crusher" does not have annihilator 1
      And "White Knight" has protection from black
      And "White Knight" does not have protection from red
      And "Knight of Grace" has hexproof from black
      And "Knight of Grace" does not have hexproof
      And "Tomakul Honor Guard" has ward {2}
      And "Tomakul Honor Guard" does not have ward {1}

    Scenario: Triggered and activated abilities are counted apart
      Given Alice controls "Solemn Simulacrum", "Mind Stone" and "Grizzly Bears"
      Then "Solemn Simulacrum" has 2 triggered abilities and 0 activated abilities
      And "Mind Stone" has 0 triggered abilities and 2 activated abilities
      And "Grizzly Bears" has no abilities
      And "Mind Stone" does not have no abilities

  Rule: The symbols of a cost can be written in any order

    Scenario: Mana costs of every shape are compared symbol by symbol
      Given Alice has "Beseech the Queen", "Kitchen Finks" and "Blaze" in hand
      Then "Beseech the Queen" has mana cost {2/B}{2/B}{2/B} and mana value 6
      And "Kitchen Finks" has mana cost {G/W}{1}{G/W}
      And "Kitchen Finks" does not have mana cost {1}{G}{W}
      And "Blaze" has mana cost {R}{X} and mana value 1

  Rule: Each kind of happening is recorded apart

    Scenario: A sacrificed creature was not destroyed, exiled, discarded or countered
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "Sacrifice a creature."
      Then "Grizzly Bears" was sacrificed
      And "Grizzly Bears" died
      And "Grizzly Bears" was not destroyed
      And "Grizzly Bears" was not exiled
      And "Grizzly Bears" was not discarded
      And "Grizzly Bears" did not enter

    Scenario: A token was created, and a card that entered was not
      When Alice applies the effect "Create a Treasure token."
      And "Grizzly Bears" enters under Alice's control
      Then the "Treasure" token was created
      And "Grizzly Bears" was not created
      And "Grizzly Bears" entered

  Rule: X and a controller are shown only where the rules give them

    Scenario: X is known on the stack and is 0 on the battlefield
      Given Alice has "Walking Ballista" in hand
      And Alice has unlimited mana
      When Alice casts "Walking Ballista" with X=2
      Then "Walking Ballista" has X=2 and mana value 4
      When the stack resolves
      Then "Walking Ballista" has X=0 and mana value 0

    Scenario: A card in a graveyard has an owner and no controller
      Given Bob has "Shock" in graveyard
      Then "Shock" is owned by Bob
      And "Shock" is not controlled by Bob
