Feature: Life

  @cr:119.1 @cr:119.2
  Rule: Players start at twenty and damage takes life away

    Scenario: Bolt leaves seventeen
      Given Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting Bob
      Then Bob has 17 life

    @cr:119.1c
    Scenario: In Commander it leaves thirty-seven
      Given it is a Commander game
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting Bob
      Then Bob has 37 life

  @cr:119.1a
  Rule: A Two-Headed Giant team starts at thirty

    Scenario: Serra Ascendant is full-grown from the start, until the team loses 1 life
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice controls "Serra Ascendant"
      Then "Serra Ascendant" is 6/6
      When Bob applies the effect "You lose 1 life."
      Then "Serra Ascendant" is 1/1

  @cr:119.3
  Rule: Gains and losses move the total

    Scenario: Sovereign's Bite moves both
      Given Alice has "Sovereign's Bite" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sovereign's Bite" targeting Bob
      Then Alice has 23 life
      And Bob has 17 life

  @cr:119.4
  Rule: Life can be paid down to zero and no further, and paying is losing

    Scenario: Toxic Deluge is limited by the life total
      Given Alice has 3 life
      And Alice has "Toxic Deluge" in hand
      And Alice has unlimited mana
      Then Alice can cast "Toxic Deluge" with X=3
      And Alice cannot cast "Toxic Deluge" with X=4

    Scenario: Exquisite Blood feeds on a payment
      Given Alice controls "Greed"
      And Bob controls "Exquisite Blood"
      And Alice has unlimited mana
      When Alice activates and resolves "Greed"
      Then Bob has 22 life

  @cr:119.4a
  Rule: In Two-Headed Giant, life is paid out of the team's total

    Scenario: Bob's payment to Greed leaves too little for Alice's Toxic Deluge
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice has 5 life
      And Bob controls "Greed" and "Swamp"
      And Alice has "Toxic Deluge" in hand
      And Alice has unlimited mana
      Then Alice can cast "Toxic Deluge" with X=4
      When Bob activates and resolves "Greed"
      Then Alice has 3 life
      And Alice can cast "Toxic Deluge" with X=3
      And Alice cannot cast "Toxic Deluge" with X=4

  @cr:119.4b
  Rule: Zero life can always be paid

    Scenario: Even a player below zero pays it
      Given Alice controls "Platinum Angel"
      And Alice has -2 life
      And Alice has "Toxic Deluge" in hand
      And Alice has unlimited mana
      Then Alice can cast "Toxic Deluge" with X=0
      And Alice cannot cast "Toxic Deluge" with X=1

  @cr:119.5
  Rule: Setting a life total is gaining or losing the difference

    Scenario: Blessed Wind counts as life gain
      Given Alice controls "Ajani's Pridemate"
      And Alice has 5 life
      And Alice has "Blessed Wind" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Blessed Wind" targeting Alice
      Then Alice has 20 life
      And "Ajani's Pridemate" has 1 +1/+1 counter

  @cr:119.5
  Rule: Setting a life total gains or loses the difference, and nothing if there is none

    Scenario: A total set to what it is already gains no life, and a higher one gains once
      Given Alice has 10 life
      When Alice applies the effect "Your life total becomes 10."
      Then Alice gained life 0 times
      When Alice applies the effect "Your life total becomes 11."
      Then Alice gained life 1 time
      And Alice has 11 life

  @cr:119.6
  Rule: No life left loses the game

    Scenario: Paying the last two life is fatal
      Given Alice controls "Greed"
      And Alice has 2 life
      And Alice has unlimited mana
      When Alice activates "Greed"
      Then Alice has lost the game

  @cr:119.7
  Rule: A player who cannot gain life cannot be traded or paid upward

    Scenario: The exchange does not happen for either player
      Given Alice controls "Soul Conduit"
      And Alice has 5 life
      And Bob controls "Erebos, God of the Dead"
      And Alice has unlimited mana
      When Alice activates and resolves "Soul Conduit" targeting Alice and Bob
      Then "Soul Conduit" is tapped
      And Alice has 5 life
      And Bob has 20 life

    @pending
    Scenario: Invigorate's free cost cannot be paid
      Given Alice controls "Erebos, God of the Dead", "Forest" and "Grizzly Bears"
      And Alice has "Invigorate" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Invigorate" using its alternative cost targeting "Grizzly Bears"

  @cr:119.8
  Rule: A player who cannot lose life cannot be traded downward or pay life

    Scenario: Platinum Emperion stops the exchange
      Given Alice controls "Soul Conduit"
      And Alice has 5 life
      And Bob controls "Platinum Emperion"
      And Alice has unlimited mana
      When Alice activates and resolves "Soul Conduit" targeting Alice and Bob
      Then "Soul Conduit" is tapped
      And Alice has 5 life
      And Bob has 20 life

    Scenario: Platinum Emperion shuts off Greed
      Given Alice controls "Platinum Emperion" and "Greed"
      And Alice has unlimited mana
      Then Alice cannot activate "Greed"

  @cr:119.9
  Rule: Life gain triggers once for each source, and not for zero

    Scenario: Two lifelinkers give two counters
      Given Alice controls "Ajani's Pridemate" and 2 "Child of Night"
      When Alice attacks Bob with 2 "Child of Night"
      And combat damage is dealt
      And the stack resolves
      Then "Ajani's Pridemate" has 2 +1/+1 counters

    Scenario: Gaining nothing gives none
      Given Alice controls "Ajani's Pridemate"
      And Alice has "Stream of Life" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Stream of Life" with X=0 targeting Alice
      Then "Stream of Life" is in Alice's graveyard
      And "Ajani's Pridemate" has not triggered

  @cr:119.10
  Rule: Life gain is replaced once for each source, and not for zero

    Scenario: Each lifelinker gets the bonus
      Given Alice controls "Angel of Vitality" and 2 "Child of Night"
      When Alice attacks Bob with 2 "Child of Night"
      And combat damage is dealt
      Then Alice has 26 life

    Scenario: Nothing is not raised to one
      Given Alice controls "Angel of Vitality"
      And Alice has "Stream of Life" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Stream of Life" with X=0 targeting Alice
      Then "Stream of Life" is in Alice's graveyard
      And Alice has 20 life

  @cr:119.3 @cr:120.3a
  Rule: Life loss is an event that can be replaced, also when damage causes it

    Scenario: Bloodletter of Aclazotz doubles Bob's loss in Alice's turn only
      Given Alice controls "Bloodletter of Aclazotz"
      And Alice has 2 "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      Then Bob has 16 life
      When the turn ends
      And Alice casts and resolves "Shock" targeting Bob
      Then Bob has 14 life

  @cr:119.7
  Rule: An exchange between equal life totals happens, though nobody gains or loses anything

    Scenario: Equal totals are exchanged under Leyline of Punishment
      Given Bob controls "Leyline of Punishment"
      When Alice applies the effect "Exchange life totals with target opponent. If you do, draw a card." targeting Bob
      Then Alice has 1 card in hand
