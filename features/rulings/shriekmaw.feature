Feature: Shriekmaw

  @ruling:shriekmaw:b393b953 @cr:702.74a @cr:603.3b
  Rule: Evoked, it can destroy first and leave time for a spell before the sacrifice

    Scenario: In one order the Bears are dead while it can still be thrown with Fling
      Given Bob controls "Grizzly Bears"
      And Alice has "Shriekmaw" and "Fling" in hand
      And Alice has unlimited mana
      When Alice casts "Shriekmaw" using evoke
      And the top of the stack resolves
      And the top of the stack resolves
      Then the stack has 1 object
      And it is possible that "Grizzly Bears" is in Bob's graveyard
      And it is possible that Alice can cast "Fling" targeting Bob sacrificing "Shriekmaw"
      When the stack resolves
      Then "Shriekmaw" was sacrificed
      And "Grizzly Bears" was destroyed
