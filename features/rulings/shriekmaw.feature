Feature: Shriekmaw

  @ruling:shriekmaw:b393b953 @cr:702.74a @cr:603.3b
  Rule: Evoked, it can destroy first and leave time for a spell before the sacrifice

    Scenario: It kills the Bears and is then thrown with Fling
      Given Bob controls "Grizzly Bears"
      And Alice has "Shriekmaw" and "Fling" in hand
      And Alice has unlimited mana
      When Alice casts "Shriekmaw" using evoke
      And the top of the stack resolves
      And Alice orders trigger 1 of "Shriekmaw" to resolve first
      And the top of the stack resolves
      Then "Grizzly Bears" is in Bob's graveyard
      And the stack has 1 object
      When Alice casts and resolves "Fling" targeting Bob sacrificing "Shriekmaw"
      Then Bob has 17 life

    Scenario: In the other order it is gone while the Bears still live
      Given Bob controls "Grizzly Bears"
      And Alice has "Shriekmaw" in hand
      And Alice has unlimited mana
      When Alice casts "Shriekmaw" using evoke
      And the top of the stack resolves
      And Alice orders trigger 2 of "Shriekmaw" to resolve first
      And the top of the stack resolves
      Then "Shriekmaw" was sacrificed
      And "Grizzly Bears" is on the battlefield
