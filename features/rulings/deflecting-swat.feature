Feature: Deflecting Swat

  @ruling:deflecting-swat:b4526c0c @cr:115.7f
  Rule: Divided damage keeps its division

    Scenario: Arc Lightning's two and one move to new creatures
      Given it is Bob's turn
      And Alice controls "Grizzly Bears" and "Llanowar Elves"
      And Bob controls "Hill Giant" and "Craw Wurm"
      And Bob has "Arc Lightning" in hand
      And Alice has "Deflecting Swat" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Arc Lightning" dividing 2 to "Grizzly Bears" and 1 to "Llanowar Elves"
      And Alice casts and resolves "Deflecting Swat" targeting "Arc Lightning"
      And Alice changes the targets to "Hill Giant" and "Craw Wurm"
      Then "Hill Giant" has 2 damage
      And "Craw Wurm" has 1 damage

  @ruling:deflecting-swat:3966e789 @cr:115.7d
  Rule: New targets have to be legal

    Scenario: Doom Blade cannot be sent at a black creature
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant" and "Walking Corpse"
      And Bob has "Doom Blade" in hand
      And Alice has "Deflecting Swat" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Doom Blade" targeting "Grizzly Bears"
      And Alice casts "Deflecting Swat" targeting "Doom Blade"
      And the top of the stack resolves
      Then Alice cannot choose "Walking Corpse"
      When Alice changes the target to "Hill Giant"
      And the stack resolves
      Then Bob has "Hill Giant" in graveyard
