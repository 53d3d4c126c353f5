Feature: Peregrine Drake

  @ruling:peregrine-drake:3e4e0b7e @cr:115.10
  Rule: The lands are chosen on resolution and may be anyone's

    Scenario: Bob's hexproof Lotus Field untaps
      Given Bob controls "Lotus Field" tapped
      And Alice has "Peregrine Drake" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Peregrine Drake"
      And Alice chooses "Lotus Field"
      Then "Lotus Field" is untapped
