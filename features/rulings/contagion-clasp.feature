Feature: Contagion Clasp

  @ruling:contagion-clasp:caf60cda @cr:603.3d
  Rule: The counter must go somewhere

    Scenario: Alice's only creature takes it
      Given Alice controls "Grizzly Bears"
      And Alice has "Contagion Clasp" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Contagion Clasp"
      Then "Grizzly Bears" is 1/1
