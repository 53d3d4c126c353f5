Feature: Pitiless Plunderer

  @ruling:pitiless-plunderer:ffac9baf @cr:603.10a
  Rule: It sees creatures that die along with it

    Scenario: A sweeper leaves one Treasure
      Given Alice controls "Pitiless Plunderer" and "Grizzly Bears"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      Then Alice controls 1 Treasure token
