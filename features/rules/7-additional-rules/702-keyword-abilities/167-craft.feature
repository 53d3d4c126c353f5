Feature: Craft

  @cr:702.167a @cr:702.167b
  Rule: It is exiled with its materials, from the battlefield or the graveyard, and returns transformed

    Scenario: An artifact card in the graveyard will do and a creature won't
      Given Alice controls "Inverted Iceberg" and "Grizzly Bears"
      And Alice has "Sol Ring" in graveyard
      And Alice has unlimited mana
      Then Alice cannot activate "Inverted Iceberg" exiling "Grizzly Bears"
      When Alice activates and resolves "Inverted Iceberg" exiling "Sol Ring"
      Then "Inverted Iceberg" is transformed and on the battlefield
      And "Sol Ring" is in exile

    Scenario: An artifact on the battlefield will do, but not the crafted one itself
      Given Alice controls "Inverted Iceberg"
      And Alice has "Ornithopter" in hand
      And Alice has unlimited mana
      Then Alice cannot activate "Inverted Iceberg"
      When Alice casts and resolves "Ornithopter"
      And Alice activates and resolves "Inverted Iceberg"
      Then "Inverted Iceberg" is transformed
      And "Ornithopter" is in exile
