Feature: Galvanic Iteration

  @ruling:galvanic-iteration:c900592f @cr:603.7b
  Rule: One Iteration copies the next, and the following spell is copied twice

    Scenario: Revitalize resolves three times
      Given Alice has "Galvanic Iteration" and "Revitalize" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Galvanic Iteration"
      And Alice casts and resolves "Galvanic Iteration" using flashback
      And Alice casts and resolves "Revitalize"
      Then Alice has 29 life

  @ruling:galvanic-iteration:f6da05a8 @cr:707.10
  Rule: Spells without targets are copied too

    Scenario: Divination draws four
      Given Alice has "Galvanic Iteration" and "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Galvanic Iteration"
      And Alice casts and resolves "Divination"
      Then Alice has 4 cards in hand

  @ruling:galvanic-iteration:bd356afc @cr:608.2h
  Rule: A countered spell is still copied

    Scenario: Divination draws two through Counterspell
      Given Alice has "Galvanic Iteration" and "Divination" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Galvanic Iteration"
      And Alice casts "Divination"
      And Bob casts and resolves "Counterspell" targeting "Divination"
      Then "Divination" was countered
      And Alice has 2 cards in hand
      And Alice has "Galvanic Iteration" in graveyard

  @ruling:galvanic-iteration:9d2935a8 @cr:707.10
  Rule: The copy is not cast

    Scenario: Guttersnipe sees two spells and not three
      Given Alice controls "Guttersnipe"
      And Alice has "Galvanic Iteration" and "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Galvanic Iteration"
      And Alice casts and resolves "Divination"
      Then Alice has 4 cards in hand
      And Bob has 16 life
