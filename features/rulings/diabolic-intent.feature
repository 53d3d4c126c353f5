Feature: Diabolic Intent

  @ruling:diabolic-intent:435c6f1a @cr:701.23d
  Rule: A card must be taken if there is one

    Scenario: The only card in the library ends up in hand
      Given Alice controls "Grizzly Bears"
      And Alice's library is "Hill Giant"
      And Alice has "Diabolic Intent" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Diabolic Intent"
      Then Alice has "Hill Giant" in hand

  @ruling:diabolic-intent:f28a830c @cr:601.2h
  Rule: The creature is gone before anyone can respond

    Scenario: Bob has no Bears to Shock
      Given Alice controls "Grizzly Bears"
      And Alice has "Diabolic Intent" in hand
      And Alice has unlimited mana
      When Alice casts "Diabolic Intent"
      Then Alice has "Grizzly Bears" in graveyard
      And Alice controls no creatures

  @ruling:diabolic-intent:c6c37eea @cr:118.8 @cr:118.3
  Rule: It takes exactly one creature

    Scenario: Uncastable on an empty board, castable with Bears
      Given Alice has "Diabolic Intent" in hand
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Diabolic Intent"
      When Alice casts and resolves "Grizzly Bears"
      And Alice casts "Diabolic Intent"
      Then Alice has "Grizzly Bears" in graveyard
