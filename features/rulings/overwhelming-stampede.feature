Feature: Overwhelming Stampede

  @ruling:overwhelming-stampede:566569c5 @cr:608.2h
  Rule: The greatest power is read on resolution

    Scenario: A pump in response raises the bonus to five
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Overwhelming Stampede" in hand
      And Alice has unlimited mana
      When Alice casts "Overwhelming Stampede"
      And Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Grizzly Bears"
      And the stack resolves
      Then "Hill Giant" is 8/8
      And "Grizzly Bears" is 10/10
      And "Hill Giant" has trample
