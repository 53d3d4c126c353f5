Feature: Tear Asunder

  @ruling:tear-asunder:76d14187 @cr:702.33g
  Rule: Kicked, it reaches any nonland permanent

    Scenario: Bears are a target only with the kicker
      Given Bob controls "Grizzly Bears"
      And Alice has "Tear Asunder" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Tear Asunder" targeting "Grizzly Bears"
      When Alice casts and resolves "Tear Asunder" kicked targeting "Grizzly Bears"
      Then "Grizzly Bears" is in exile
