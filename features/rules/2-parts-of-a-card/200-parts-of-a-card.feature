Feature: Parts of a card

  @cr:200.2 @cr:200.3
  Rule: A token copy has those parts of the card that are characteristics

    Scenario: The copy has the name, cost, type line and size
      Given Alice controls "Serra Angel"
      And Alice has "Cackling Counterpart" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cackling Counterpart" targeting "Serra Angel"
      Then the "Serra Angel" token is 4/4
      And the "Serra Angel" token has mana cost {3}{W}{W}, flying and the type line "Creature — Angel"
