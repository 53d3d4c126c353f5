Feature: Torment of Hailfire

  @ruling:torment-of-hailfire:f76e83ec @cr:107.3a
  Rule: For zero it does nothing

    Scenario: Bob keeps everything
      Given Bob has 1 card in hand
      And Alice has "Torment of Hailfire" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Torment of Hailfire" with X=0
      Then Bob has 20 life
      And Bob has 1 card in hand
      And "Torment of Hailfire" is in Alice's graveyard

    Scenario: For one, Bob with nothing to give up loses 3 life
      Given Alice has "Torment of Hailfire" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Torment of Hailfire" with X=1
      Then Bob has 17 life

  @ruling:torment-of-hailfire:093fe288
  Rule: The victim may always take the life loss

    Scenario: Bob keeps his card and his Bears
      Given Bob has 1 card in hand
      And Bob controls "Grizzly Bears"
      And Alice has "Torment of Hailfire" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Torment of Hailfire" with X=2
      And Bob declines
      And Bob declines
      Then Bob has 14 life
      And Bob has 1 card in hand
      And "Grizzly Bears" is on the battlefield

  @ruling:torment-of-hailfire:bec7751a @cr:704.4
  Rule: No state-based action comes between the rounds

    Scenario: Bob sacrifices the Bears and then the Aura that was on them
      Given Bob controls "Grizzly Bears"
      And Bob controls "Holy Strength" attached to "Grizzly Bears"
      And Alice has "Torment of Hailfire" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Torment of Hailfire" with X=2
      And Bob pays
      And Bob chooses the option "sacrifice"
      And Bob sacrifices "Grizzly Bears"
      And Bob pays
      And Bob chooses the option "sacrifice"
      And Bob sacrifices "Holy Strength"
      Then Bob has 20 life
      And "Holy Strength" was sacrificed

  @ruling:torment-of-hailfire:57c9edb8 @cr:101.4
  Rule: In each round the opponents choose in turn order and then act together

    Scenario: Bob's Archer, sacrificed with Carol's Bears, sees them die
      Given the players are Alice, Bob and Carol
      And Bob controls "Poison-Tip Archer"
      And Carol controls "Grizzly Bears"
      And Alice has "Torment of Hailfire" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Torment of Hailfire" with X=1
      And Bob pays
      And Carol pays
      Then "Poison-Tip Archer" has triggered 1 time
      And Alice has 19 life

    Scenario: Sacrificed a round earlier, it does not
      Given the players are Alice, Bob and Carol
      And Bob controls "Poison-Tip Archer"
      And Carol controls "Grizzly Bears"
      And Alice has "Torment of Hailfire" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Torment of Hailfire" with X=2
      And Bob pays
      And Carol declines
      And Carol pays
      Then "Poison-Tip Archer" has not triggered
      And "Grizzly Bears" was sacrificed
      And Bob has 17 life
      And Carol has 17 life

  @ruling:torment-of-hailfire:1cf20b6a @cr:810.9
  Rule: In Two-Headed Giant each opponent picks a torment in each round

    Scenario: Both take the life loss twice
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice has "Torment of Hailfire" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Torment of Hailfire" with X=2
      Then Carol has 18 life
      And Bob has 30 life

    Scenario: They pick differently, and differently again
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Carol controls 2 "Grizzly Bears"
      And Dave has 2 cards in hand
      And Alice has "Torment of Hailfire" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Torment of Hailfire" with X=2
      And Carol pays
      And Dave declines
      And Carol declines
      And Dave pays
      Then Carol controls 1 creature
      And Dave has 1 card in hand
      And Dave has 24 life
