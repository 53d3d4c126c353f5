Feature: Thermo-Alchemist

  @ruling:thermo-alchemist:5fa18867 @cr:603.3
  Rule: It untaps in time to fire again before the spell

    Scenario: Two pings precede the Shock
      Given Alice controls "Thermo-Alchemist"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Thermo-Alchemist"
      And Alice casts "Shock" targeting Bob
      And the top of the stack resolves
      And Alice activates "Thermo-Alchemist"
      And the top of the stack resolves
      Then Bob has 18 life
      And "Shock" is on the stack
