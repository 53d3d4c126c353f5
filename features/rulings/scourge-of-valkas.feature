Feature: Scourge of Valkas

  @ruling:scourge-of-valkas:8f3a08f6 @cr:608.2h
  Rule: A Dragon that has left still deals the damage

    Scenario: It is counted no more but hits for one
      Given Alice controls "Scourge of Valkas"
      When "Shivan Dragon" enters under Alice's control
      And Alice targets Bob
      And Alice applies the effect "Destroy target creature." targeting "Shivan Dragon"
      And the stack resolves
      Then Bob has 19 life
