Feature: Exchange

  @cr:701.12a @example:701.12a:1
  Rule: An exchange happens whole or not at all

    Scenario: Switcheroo does nothing with one creature dead
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Switcheroo" in hand
      And Alice has unlimited mana
      When Alice casts "Switcheroo" targeting "Grizzly Bears" and "Hill Giant"
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Hill Giant" is controlled by Bob
      And "Switcheroo" is in Alice's graveyard

  @cr:701.12b
  Rule: Each player gets the other's permanent

    Scenario: The Bears are swapped for the Giant
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Switcheroo" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Switcheroo" targeting "Grizzly Bears" and "Hill Giant"
      Then "Hill Giant" is controlled by Alice
      And "Grizzly Bears" is controlled by Bob

    Scenario: Swapping two of Alice's creatures does not make a loan permanent
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Switcheroo" and "Act of Treason" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Act of Treason" targeting "Hill Giant"
      And Alice casts and resolves "Switcheroo" targeting "Grizzly Bears" and "Hill Giant"
      And the turn ends
      Then it is Bob's turn
      And "Hill Giant" is controlled by Bob
      And "Grizzly Bears" is controlled by Alice

  @cr:701.12c
  Rule: Exchanging life totals is gaining and losing life

    Scenario: The Pridemate sees Alice's gain
      Given Alice controls "Soul Conduit" and "Ajani's Pridemate"
      And Alice has 5 life
      And Alice has unlimited mana
      When Alice activates and resolves "Soul Conduit" targeting Alice and Bob
      Then Alice has 20 life
      And Bob has 5 life
      And "Ajani's Pridemate" has 1 +1/+1 counter

    Scenario: Nothing moves if Alice cannot gain life
      Given Alice controls "Soul Conduit"
      And Alice has 5 life
      And Alice has unlimited mana
      When Bob applies the effect "Players can't gain life this turn."
      And Alice activates and resolves "Soul Conduit" targeting Alice and Bob
      Then "Soul Conduit" is tapped
      And Alice has 5 life
      And Bob has 20 life

  @cr:701.12d @cr:701.12f
  Rule: Zones are exchanged even if one is empty

    @pending
    Scenario: Morality Shift bins the whole library
      Given Alice has "Morality Shift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Morality Shift"
      Then Alice has no cards in library
      And Alice has 21 cards in graveyard

  @cr:701.12e
  Rule: A card swapped for an attached one takes its place

    Scenario: Aura swap puts Holy Strength where the Wings were
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice controls "Arcanum Wings" attached to "Grizzly Bears"
      And Alice has "Holy Strength" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Arcanum Wings"
      And Alice chooses "Holy Strength"
      Then "Holy Strength" is attached to "Grizzly Bears"
      And "Arcanum Wings" is in Alice's hand

  @cr:701.12g
  Rule: Exchanging life with toughness sets the base toughness

    @pending
    Scenario: The Tree's counter applies on top of Alice's old life total
      Given Alice controls "Tree of Redemption" with 1 +1/+1 counter
      And Alice has 5 life
      When Alice activates and resolves "Tree of Redemption"
      Then Alice has 14 life
      And "Tree of Redemption" is 1/6

  @cr:701.12h
  Rule: Exchanged text boxes swap the abilities only

    @pending
    Scenario: The Bears fly and the Angel does not
      Given Alice controls "Grizzly Bears"
      And Bob controls "Serra Angel"
      When "Exchange of Words" enters under Alice's control
      And the stack resolves
      Then "Grizzly Bears" has flying
      And "Grizzly Bears" is 2/2
      And "Serra Angel" has no abilities

  @cr:701.12c
  Rule: "Exchange life totals with" a player is between that player and you

    Scenario: Mirror Universe leaves the third player alone
      Given the players are Alice, Bob and Carol
      And it is Alice's upkeep
      And Alice controls "Mirror Universe"
      And Alice has 3 life
      And Carol has 11 life
      When Alice activates and resolves "Mirror Universe" targeting Carol
      Then Alice has 11 life
      And Carol has 3 life
      And Bob has 20 life

  @cr:701.12c
  Rule: Players on equal life exchange without anyone gaining

    Scenario: Nobody gains life, and the rest of the effect happens
      When Alice applies the effect "Exchange life totals with target opponent. Draw a card." targeting Bob
      Then Alice gained life 0 times
      And Bob gained life 0 times
      And Alice has 1 card in hand

  @cr:701.12a
  Rule: An exchange of life totals needs both players

    Scenario: One target of Soul Conduit gains hexproof and nobody's life changes
      Given Alice controls "Soul Conduit"
      And Alice has 3 life
      And Alice has unlimited mana
      When Alice activates "Soul Conduit" targeting Alice and Bob
      And "Leyline of Sanctity" enters under Bob's control
      And the stack resolves
      Then Alice has 3 life
      And Bob has 20 life
      And "Soul Conduit" is tapped
