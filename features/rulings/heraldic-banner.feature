Feature: Heraldic Banner

  @ruling:heraldic-banner:c894775d @cr:105.4
  Rule: Only one of the five colours can be chosen

    Scenario: Green is allowed and colourless is not
      Given Alice controls "Grizzly Bears"
      And Alice has "Heraldic Banner" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Heraldic Banner"
      Then Alice cannot choose {C}
      When Alice chooses green
      Then "Grizzly Bears" is 3/2
