Feature: Painful Truths

  @ruling:painful-truths:69ab65af @cr:105.4
  Rule: Colorless mana is not a color

    Scenario: Black, green and colorless draw two
      Given Alice's mana pool is {B}{G}{C}
      And Alice has "Painful Truths" in hand
      When Alice casts and resolves "Painful Truths" paying {B}{G}{C}
      Then Alice has 2 cards in hand
      And Alice has 18 life

  @ruling:painful-truths:464d8652 @cr:601.2f
  Rule: It cannot be overpaid

    Scenario: With a discount only two colors fit
      Given Alice controls "Goblin Electromancer"
      And Alice's mana pool is {B}{G}{R}
      And Alice has "Painful Truths" in hand
      Then Alice cannot cast "Painful Truths" paying {B}{G}{R}
      When Alice casts and resolves "Painful Truths" paying {B}{G}
      Then Alice has 2 cards in hand

  @ruling:painful-truths:3a90050a @cr:601.2f
  Rule: Mana spent on a tax counts

    Scenario: Four colors under Thalia
      Given Bob controls "Thalia, Guardian of Thraben"
      And Alice's mana pool is {W}{U}{B}{R}
      And Alice has "Painful Truths" in hand
      When Alice casts and resolves "Painful Truths" paying {W}{U}{B}{R}
      Then Alice has 4 cards in hand

  @ruling:painful-truths:aecb860a
  Rule: Cast for free, it has no colors

    Scenario: Nothing is drawn
      Given Alice controls "Omniscience"
      And Alice has "Painful Truths" in hand
      When Alice casts and resolves "Painful Truths" using "Omniscience"
      Then Alice has no cards in hand
      And "Painful Truths" is in Alice's graveyard

    Scenario: Paid for in black, it draws one
      Given Alice controls "Omniscience"
      And Alice's mana pool is {B}{B}{B}
      And Alice has "Painful Truths" in hand
      When Alice casts and resolves "Painful Truths" paying {B}{B}{B}
      Then Alice has 1 card in hand
      And Alice has 19 life

  @ruling:painful-truths:5098efe4 @cr:707.10
  Rule: A copy had no mana spent on it

    Scenario: Only the original draws
      Given Bob has unlimited mana
      And Alice's mana pool is {B}{G}{R}
      And Alice has "Painful Truths" in hand
      And Bob has "Twincast" in hand
      When Alice casts "Painful Truths" paying {B}{G}{R}
      And Bob casts and resolves "Twincast" targeting "Painful Truths"
      Then Alice has 3 cards in hand
      And Bob has no cards in hand
