Feature: Fling

  @ruling:fling:232b769f @cr:608.2h
  Rule: It uses the power the creature last had

    Scenario: Pumped Bears deal five
      Given Alice controls "Grizzly Bears"
      And Alice has "Giant Growth" and "Fling" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      And Alice casts and resolves "Fling" targeting Bob
      Then Bob has 15 life

  @ruling:fling:0d5b12a5 @cr:601.2h
  Rule: The creature is gone before anyone can respond

    Scenario: The Bears are in the graveyard with Fling on the stack
      Given Alice controls "Grizzly Bears"
      And Alice has "Fling" in hand
      And Alice has unlimited mana
      When Alice casts "Fling" targeting Bob
      Then Alice has "Grizzly Bears" in graveyard
      And "Fling" is on the stack
