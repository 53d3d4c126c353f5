Feature: Kaya, Geist Hunter

  @ruling:kaya-geist-hunter:ea0b213a @cr:614.1a
  Rule: The extra tokens match the originals

    Scenario: Four flying Spirits
      Given Alice controls "Kaya, Geist Hunter"
      And Alice has "Midnight Haunting" in hand
      And Alice has unlimited mana
      When Alice activates and resolves the "-2" ability of "Kaya, Geist Hunter"
      And Alice casts and resolves "Midnight Haunting"
      Then Alice controls 4 1/1 white Spirit tokens with flying
