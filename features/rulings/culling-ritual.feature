Feature: Culling Ritual

  @ruling:culling-ritual:53e9eb76
  Rule: The colors can be mixed

    Scenario: Two permanents give one of each
      Given Bob controls "Grizzly Bears" and "Sol Ring"
      And Alice has "Culling Ritual" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Culling Ritual"
      And Alice chooses {B}{G}
      Then Alice's mana pool is {B}{G}
