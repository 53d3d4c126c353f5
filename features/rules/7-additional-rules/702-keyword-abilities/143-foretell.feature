Feature: Foretell

  @cr:702.143a @cr:702.143b
  Rule: The card is exiled face down for {2} and cast on a later turn for its foretell cost

    Scenario: The Raven waits a turn
      Given Alice has "Augury Raven" in hand
      And Alice controls 4 "Island"
      When Alice foretells "Augury Raven"
      Then "Augury Raven" is in exile
      And "Augury Raven" is face down
      And the stack is empty
      And Alice controls 2 tapped lands
      And Alice cannot cast "Augury Raven" using foretell
      When the game moves to Alice's next main phase
      And Alice casts and resolves "Augury Raven" using foretell
      Then "Augury Raven" is on the battlefield
      And Alice controls 2 tapped lands

    Scenario: It is done only in its owner's turn
      Given Alice has "Augury Raven" in hand
      And Alice has unlimited mana
      Then Alice can foretell "Augury Raven"
      When the turn ends
      Then Alice cannot foretell "Augury Raven"

  @cr:702.143c
  Rule: A spell knows that it was foretold

    Scenario: Starnheim Unleashed makes X Angels
      Given Alice has "Starnheim Unleashed" in hand
      And Alice has unlimited mana
      When Alice foretells "Starnheim Unleashed"
      And the game moves to Alice's next main phase
      And Alice casts and resolves "Starnheim Unleashed" using foretell with X=2
      Then Alice controls 2 Angel tokens

  @cr:702.143a
  Rule: A card is foretold from the hand

    Scenario: Behold the Multiverse can't be foretold from the graveyard
      Given Alice has "Behold the Multiverse" in graveyard
      And Alice has unlimited mana
      Then Alice cannot foretell "Behold the Multiverse"

  @cr:702.143a
  Rule: Only the owner of a foretold card may cast it

    Scenario: Bob cannot cast Alice's foretold card, and Alice cannot cast one that was merely exiled
      Given Alice has "Behold the Multiverse" in hand
      And Alice has "Demon Bolt" in exile
      And Bob controls "Hill Giant"
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice foretells "Behold the Multiverse"
      And the turn ends
      Then "Behold the Multiverse" is in exile
      And Alice can cast "Behold the Multiverse"
      And Bob cannot cast "Behold the Multiverse"
      And Alice cannot cast "Demon Bolt" targeting "Hill Giant"
