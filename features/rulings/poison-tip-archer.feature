Feature: Poison-Tip Archer

  @ruling:poison-tip-archer:bff6218f @cr:603.10a
  Rule: It sees creatures that die with it

    Scenario: Wrath of God on the Archer and the Bears costs each opponent one life
      Given the players are Alice, Bob and Carol
      And Alice controls "Poison-Tip Archer" and "Grizzly Bears"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      Then Bob has 19 life
      And Carol has 19 life
      And Alice has 20 life
