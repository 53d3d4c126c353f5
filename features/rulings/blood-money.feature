Feature: Blood Money

  @ruling:blood-money:6289da14 @cr:702.12b
  Rule: Survivors earn no Treasure

    Scenario: Only the Bears pay
      Given Bob controls "Grizzly Bears" and "Darksteel Myr"
      And Alice has "Blood Money" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Blood Money"
      Then Alice controls 1 Treasure token
