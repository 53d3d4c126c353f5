Feature: Fumigate

  @ruling:fumigate:099437ac @cr:614.6
  Rule: A destroyed creature counts wherever it ends up

    Scenario: Under Rest in Peace two exiled Bears give two life
      Given Bob controls 2 "Grizzly Bears" and "Rest in Peace"
      And Alice has "Fumigate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fumigate"
      Then Alice has 22 life
      And Bob has 2 cards in exile

  @ruling:fumigate:58a0a7fc @cr:702.12b
  Rule: Survivors are not counted

    Scenario: Only the Bears give life
      Given Bob controls "Grizzly Bears" and "Darksteel Myr"
      And Alice has "Fumigate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fumigate"
      Then Alice has 21 life
      And "Darksteel Myr" is on the battlefield
