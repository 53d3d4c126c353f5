Feature: Jhoira, Weatherlight Captain

  @ruling:jhoira-weatherlight-captain:aeb09d61 @cr:700.6
  Rule: Doubly historic is just historic

    Scenario: A legendary artifact draws one
      Given Alice controls "Jhoira, Weatherlight Captain"
      And Alice has "Bontu's Monument" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Bontu's Monument"
      Then Alice has 1 card in hand
      And "Jhoira, Weatherlight Captain" has triggered 1 time
