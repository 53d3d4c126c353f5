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
