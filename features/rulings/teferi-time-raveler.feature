Feature: Teferi, Time Raveler

  @ruling:teferi-time-raveler:4d2aa2c2 @cr:101.2
  Rule: His restriction beats a permission to cast at instant speed

    Scenario: Vedalken Orrery does not help Bob
      Given Bob controls "Vedalken Orrery"
      And Bob has "Grizzly Bears" in hand
      And Alice has "Teferi, Time Raveler" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      Then Bob can cast "Grizzly Bears"
      When Alice casts and resolves "Teferi, Time Raveler"
      Then Bob cannot cast "Grizzly Bears"

  @ruling:teferi-time-raveler:9ca2d6c1 @cr:608.2b
  Rule: No target still draws, a lost target does not

    Scenario: With no target
      Given Alice controls "Teferi, Time Raveler"
      And Alice has unlimited mana
      When Alice activates and resolves the "-3" ability of "Teferi, Time Raveler" targeting nothing
      Then Alice has 1 card in hand

    Scenario: With a target that dies
      Given Alice controls "Teferi, Time Raveler"
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates the "-3" ability of "Teferi, Time Raveler" targeting "Grizzly Bears"
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then Alice has no cards in hand
      And "Teferi, Time Raveler" has 1 loyalty
