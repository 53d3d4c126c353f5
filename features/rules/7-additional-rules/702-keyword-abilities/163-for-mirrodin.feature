Feature: For Mirrodin!

  @cr:702.163a
  Rule: The Equipment makes a Rebel and attaches to it

    Scenario: The Rebel wields the Batterfist
      Given Alice has "Barbed Batterfist" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Barbed Batterfist"
      Then Alice controls 1 3/1 red Rebel creature token
