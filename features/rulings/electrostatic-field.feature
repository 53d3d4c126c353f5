Feature: Electrostatic Field

  @ruling:electrostatic-field:875e2e6d @cr:603.3 @cr:113.7a
  Rule: The damage comes first and survives a counter

    Scenario: Divination is countered and Bob takes one
      Given Alice controls "Electrostatic Field"
      And Alice has "Divination" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Divination"
      And Bob casts and resolves "Counterspell" targeting "Divination"
      Then Bob has 19 life
      And Alice has no cards in hand

  @ruling:electrostatic-field:be02a73a @cr:810.9
  Rule: In Two-Headed Giant the other team loses two life

    Scenario: One sorcery costs Carol and Dave one each
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice controls "Electrostatic Field"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      Then Carol has 28 life
      And Bob has 30 life
