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

  @ruling:poison-tip-archer:fec7880a @cr:810.9
  Rule: In Two-Headed Giant both opponents lose life from one total

    Scenario: One death costs the other team 2
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice controls "Poison-Tip Archer" and "Grizzly Bears"
      When Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then Carol has 28 life
      And Bob has 30 life
