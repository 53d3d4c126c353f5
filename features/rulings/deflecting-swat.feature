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

  @ruling:deflecting-swat:1f9d56e2 @cr:115.7d
  Rule: The number of targets stays as it was

    Scenario: A Frost Breath with two targets gets two new ones
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Bob controls "Craw Wurm" and "Gray Ogre"
      And Bob has "Frost Breath" in hand
      And Alice has "Deflecting Swat" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Bob casts "Frost Breath" targeting "Grizzly Bears" and "Hill Giant"
      And Alice casts "Deflecting Swat" targeting "Frost Breath"
      And the top of the stack resolves
      Then Alice cannot change the targets to "Craw Wurm"
      When Alice changes the targets to "Craw Wurm" and "Gray Ogre"
      And the stack resolves
      Then Bob controls 2 tapped creatures
      And Alice controls 2 untapped creatures

    Scenario: A Frost Breath with one target cannot be given a second
      Given Alice controls "Grizzly Bears"
      And Bob controls "Craw Wurm" and "Gray Ogre"
      And Bob has "Frost Breath" in hand
      And Alice has "Deflecting Swat" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Bob casts "Frost Breath" targeting "Grizzly Bears"
      And Alice casts "Deflecting Swat" targeting "Frost Breath"
      And the top of the stack resolves
      Then Alice cannot change the targets to "Craw Wurm" and "Gray Ogre"
      When Alice changes the target to "Craw Wurm"
      And the stack resolves
      Then Bob controls 1 tapped creature
