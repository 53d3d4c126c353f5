Feature: Blitz

  @cr:702.152a
  Rule: A blitzed creature has haste, draws when it dies and is sacrificed in the end step

    Scenario: The Requisitioner hits and is cashed in
      Given Alice has "Riveteers Requisitioner" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Riveteers Requisitioner" using blitz
      And Alice attacks Bob with "Riveteers Requisitioner"
      And the game moves to the end step
      And the stack resolves
      Then Bob has 17 life
      And "Riveteers Requisitioner" was sacrificed
      And Alice has 1 card in hand

    Scenario: Cast normally it draws nothing
      Given Alice has "Riveteers Requisitioner" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Riveteers Requisitioner"
      And Bob applies the effect "Destroy target creature." targeting "Riveteers Requisitioner"
      And the stack resolves
      Then Alice has 0 cards in hand
      And Alice controls 1 Treasure token
