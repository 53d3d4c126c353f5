Feature: Uro, Titan of Nature's Wrath

  @ruling:uro-titan-of-natures-wrath:2970e1da @cr:702.138b
  Rule: Any arrival but escape ends in sacrifice

    Scenario: Reanimated, it goes straight back
      Given Alice has "Uro, Titan of Nature's Wrath" in graveyard
      And Alice has "Zombify" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Zombify" targeting "Uro, Titan of Nature's Wrath"
      Then "Uro, Titan of Nature's Wrath" was sacrificed

    Scenario: Escaped, it stays
      Given Alice has "Uro, Titan of Nature's Wrath" in graveyard
      And Alice has 5 cards in graveyard
      And Alice has unlimited mana
      When Alice casts and resolves "Uro, Titan of Nature's Wrath" using escape
      Then "Uro, Titan of Nature's Wrath" is on the battlefield

  @ruling:uro-titan-of-natures-wrath:6f642843
  Rule: The reward comes without escaping

    Scenario: Cast from hand
      Given Alice has "Uro, Titan of Nature's Wrath" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Uro, Titan of Nature's Wrath"
      Then Alice has 23 life
      And Alice has 1 card in hand
      And "Uro, Titan of Nature's Wrath" is in Alice's graveyard

  @ruling:uro-titan-of-natures-wrath:698ed1da @cr:305.4
  Rule: Its land is not a land play

    Scenario: A second land arrives
      Given Alice has "Forest" in hand
      And Alice has "Island" and "Uro, Titan of Nature's Wrath" in hand
      And Alice has unlimited mana
      When Alice plays "Island"
      And Alice casts and resolves "Uro, Titan of Nature's Wrath"
      And Alice chooses "Forest"
      Then Alice controls 2 lands
