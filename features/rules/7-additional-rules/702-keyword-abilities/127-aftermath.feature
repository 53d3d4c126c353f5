Feature: Aftermath

  @cr:702.127a
  Rule: That half is cast only from the graveyard, and is then exiled

    Scenario: Cut from hand, then Ribbons from the graveyard
      Given Alice has "Cut" in hand
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      Then Alice cannot cast "Ribbons" with X=2
      When Alice casts and resolves "Cut" targeting "Grizzly Bears"
      And Alice casts and resolves "Ribbons" with X=2
      Then Bob has 18 life
      And "Ribbons" is in exile

  @cr:702.127a
  Rule: The aftermath half is exiled whether it resolves or not, and the first half is not

    Scenario: Cut goes to the graveyard, and a countered Ribbons to exile
      Given Bob controls "Hill Giant"
      And Alice has "Cut // Ribbons" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cut" targeting "Hill Giant"
      And Alice casts "Ribbons" using aftermath with X=1
      And Bob applies the effect "Counter target spell." targeting "Ribbons"
      Then "Cut // Ribbons" is in exile
