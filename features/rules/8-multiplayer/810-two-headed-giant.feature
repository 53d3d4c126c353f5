Feature: Two-Headed Giant

  Background:
    Given the players are Alice, Bob, Carol and Dave
    And it is a Two-Headed Giant game

  @cr:102.3
  Rule: A teammate is not an opponent

    Scenario: Each opponent leaves Bob out
      Given Bob has 1 card in hand
      And Carol has 1 card in hand
      And Dave has 1 card in hand
      When Alice applies the effect "Each opponent discards a card."
      Then Bob has 1 card in hand
      And Carol has 0 cards in hand
      And Dave has 0 cards in hand

    @cr:702.11b
    Scenario: Hexproof does not stop a teammate
      Given Alice controls "Gladecover Scout"
      And Bob has "Giant Growth" in hand
      And Carol has "Shock" in hand
      And Bob has unlimited mana
      And Carol has unlimited mana
      Then Bob can cast "Giant Growth" targeting "Gladecover Scout"
      And Carol cannot cast "Shock" targeting "Gladecover Scout"

    @cr:506.2b
    Scenario: A teammate cannot be attacked
      Given Alice controls "Grizzly Bears"
      Then Alice cannot attack Bob with "Grizzly Bears"
      And Alice can attack Dave with "Grizzly Bears"

  @cr:810.4
  Rule: A team has one life total, which starts at 30

    Scenario: Life that Alice loses is gone for Bob too
      When Alice applies the effect "You lose 3 life."
      Then Alice has 27 life
      And Bob has 27 life
      And Carol has 30 life

  @cr:810.5
  Rule: Teammates see each other's hands but keep their own cards and mana

    Scenario: Bob can read Alice's Shock but not cast it
      Given Alice has "Shock" in hand
      And Bob has unlimited mana
      Then Bob can look at "Shock"
      And Carol cannot look at "Shock"
      And Bob cannot cast "Shock" targeting Carol

    Scenario: Alice's Mountain does not pay for Bob's spell
      Given Alice controls "Mountain"
      And Bob has "Shock" in hand
      Then Bob cannot cast "Shock" targeting Carol for lack of mana

  @cr:810.8a
  Rule: Teammates win and lose together

    @example:810.8a:1
    @pending
    Scenario: Transcendence keeps the whole team in the game at 0 life
      Given Alice controls "Transcendence"
      And Bob has 2 life
      When Bob applies the effect "You lose 2 life."
      Then Alice has 0 life
      And the game is not over

    @example:810.8a:2
    Scenario: Bob's empty library loses the game for Alice too
      Given Bob's library is empty
      When Bob applies the effect "Draw a card."
      Then Alice has lost the game
      And Bob has lost the game
      And Carol has won the game
      And Dave has won the game

    @example:810.8a:3
    Scenario: Alice's Platinum Angel covers Bob and stops both opponents from winning
      Given Alice controls "Platinum Angel"
      And Bob's library is empty
      When Bob applies the effect "Draw a card."
      And Bob applies the effect "You lose 30 life."
      And Dave applies the effect "You win the game."
      Then the game is not over

    Scenario: Bob's win is Alice's
      When Bob applies the effect "You win the game."
      Then Alice has won the game
      And Carol has lost the game

  @cr:810.8b
  Rule: A concession takes the team out

    Scenario: Dave concedes and Carol loses despite her Platinum Angel
      Given Carol controls "Platinum Angel"
      When Dave concedes
      Then Carol has lost the game
      And Alice has won the game

  @cr:810.8c @cr:704.6a
  Rule: A team with no life loses

    Scenario: Shock at Dave finishes Carol too
      Given Carol has 2 life
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Dave
      Then Carol has lost the game
      And Bob has won the game

  @cr:810.8d @cr:704.6b @cr:810.10
  Rule: Poison is shared, and it takes fifteen counters

    Scenario: The team survives fourteen and loses to the next
      Given Carol has 13 poison counters
      When Alice applies the effect "Target player gets a poison counter." targeting Dave
      Then Carol has 14 poison counters
      And the game is not over
      When Alice applies the effect "Target player gets a poison counter." targeting Carol
      Then Dave has lost the game

    Scenario: Energy is not shared
      Given Alice has 2 energy counters
      Then Bob has 0 energy counters

  @cr:810.9
  Rule: Each player is dealt damage, and the team's total takes it all

    @example:810.9:1
    Scenario: Flame Rift costs each team 8
      Given Alice has "Flame Rift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Flame Rift"
      Then Alice has 22 life
      And Carol has 22 life

  @cr:810.9
  Rule: Replacement effects on life and damage work in a team game

    Scenario: Doubled damage and doubled life gain change the shared totals
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice controls "Furnace of Rath" and "Rhox Faithmender"
      And Alice has "Lightning Helix" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Helix" targeting Dave
      Then Carol has 24 life
      And Bob has 36 life

  @cr:810.9a
  Rule: A player's life total is read as the team's

    @example:810.9a:1
    @pending
    Scenario: Beacon of Immortality takes the team from 17 to 34
      Given Alice has 17 life
      And Alice has "Beacon of Immortality" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Beacon of Immortality" targeting Bob
      Then Alice has 34 life

    @example:810.9a:2
    Scenario: Test of Endurance wins at a shared 50
      Given it is Carol's end step
      And Alice has 50 life
      And Bob controls "Test of Endurance"
      When the turn ends
      And the stack resolves
      Then Alice has won the game

    @example:810.9a:3
    Scenario: Lurking Evil costs 6 of the team's 11
      Given Alice has 11 life
      And Bob controls "Lurking Evil"
      When Bob activates "Lurking Evil"
      Then Alice has 5 life

  @cr:810.9b
  Rule: Teammates together cannot pay more life than the team has

    Scenario: After Alice pays 2 of 3, Bob cannot pay 2
      Given Alice has 3 life
      When Alice applies the effect "Each player may pay 2 life."
      And Alice pays
      And Carol declines
      And Dave declines
      Then Bob has 1 life

  @cr:810.9c
  Rule: Setting one player's life total moves the team's

    @example:810.9c:1
    Scenario: A team on 25 ends on 10
      Given Carol has 25 life
      When "Magister Sphinx" enters under Alice's control
      And Alice targets Dave
      And the stack resolves
      Then Carol has 10 life

  @cr:810.9d
  Rule: When everyone's life total is set, one player of each team is affected

    @example:810.9d:1
    Scenario: Repay in Kind takes 6 from the team on 13, once
      Given Alice has 7 life
      And Carol has 13 life
      And Alice has "Repay in Kind" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Repay in Kind"
      Then Alice has 7 life
      And Carol has 7 life

    Scenario: The team picks who gains the life
      Given Alice has 5 life
      When Alice applies the effect "Each player's life total becomes 10."
      And Alice chooses Bob
      Then Bob gained life 1 time
      And Alice gained life 0 times
      And Alice has 10 life

  @cr:810.9a @cr:701.12c
  Rule: Opponents who exchange life totals exchange those of their teams

    Scenario: Soul Conduit swaps the teams' totals
      Given Alice has 4 life
      And Alice controls "Soul Conduit"
      And Alice has unlimited mana
      When Alice activates and resolves "Soul Conduit" targeting Bob and Carol
      Then Alice has 30 life
      And Dave has 4 life

  @cr:810.9g @cr:810.9h
  Rule: What keeps one player's life from changing binds the teammate

    Scenario: Bob gains nothing beside Alice's Platinum Emperion
      Given Alice controls "Platinum Emperion"
      When Bob applies the effect "You gain 3 life."
      Then Bob has 30 life
      When Carol applies the effect "Destroy target creature." targeting "Platinum Emperion"
      And Bob applies the effect "You gain 3 life."
      Then Bob has 33 life

    Scenario: Bob neither loses nor pays life beside it
      Given Alice controls "Platinum Emperion"
      And Bob controls "Lurking Evil"
      When Bob applies the effect "You lose 3 life."
      Then Bob has 30 life
      And Bob cannot activate "Lurking Evil"

  @cr:810.10
  Rule: Poison is shared by a team, and other counters are not

    Scenario: Bob's energy is his own
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      When Bob applies the effect "You get {E}{E}."
      And Dave applies the effect "You get a poison counter."
      Then Bob has 2 energy counters
      And Alice has no energy counters
      And Carol has 1 poison counter
      And Alice has no poison counters

    Scenario: A ban on other counters for one player does not reach the teammate
      Given a custom card:
        """
        Dry Charm {1}
        Enchantment
        You can't get counters.
        """
      And the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice controls "Dry Charm"
      When Bob applies the effect "You get {E}{E}."
      And Bob applies the effect "You get a poison counter."
      Then Bob has 2 energy counters
      And Bob has no poison counters

  @cr:810.10a
  Rule: A player's poison counters are read as the team's

    Scenario: The opposing team's three counters count once
      Given Carol has 3 poison counters
      When Alice applies the effect "You gain 1 life for each poison counter your opponents have."
      Then Alice has 33 life

  @cr:810.10c
  Rule: If one teammate cannot get poison counters, neither can

    Scenario: Carol's Melira protects Dave
      Given Carol controls "Melira, Sylvok Outcast"
      When Alice applies the effect "Target player gets a poison counter." targeting Dave
      Then Dave has 0 poison counters
      When Alice applies the effect "Destroy target creature." targeting "Melira, Sylvok Outcast"
      And Alice applies the effect "Target player gets a poison counter." targeting Dave
      Then Dave has 1 poison counter

  @cr:701.34b @cr:810.10d
  Rule: Proliferating gives a team one poison counter

    Scenario: Choosing both opponents adds one
      Given Carol has 3 poison counters
      When Alice applies the effect "Proliferate."
      And Alice chooses Carol and Dave
      Then Dave has 4 poison counters

  @cr:810.9e
  Rule: Teammates exchange no life

    Scenario: Soul Conduit on both heads gains nobody life
      Given Alice controls "Soul Conduit"
      And Alice has unlimited mana
      When Alice activates and resolves "Soul Conduit" targeting Alice and Bob
      Then Alice has 30 life
      And Alice gained life 0 times
      And "Soul Conduit" is tapped

  @cr:810.9d
  Rule: Setting every life total affects one member of each team

    Scenario: Both teams end on 12, from above and from below
      Given Alice has 5 life
      When Alice applies the effect "Each player's life total becomes 12."
      Then Bob has 12 life
      And Dave has 12 life
