Feature: Hangarback Walker

  @ruling:hangarback-walker:d73de69a @cr:107.3i
  Rule: Both X's are the same number

    Scenario: Four mana gives two counters
      Given Alice's mana pool is {C}{C}{C}{C}
      And Alice has "Hangarback Walker" in hand
      When Alice casts and resolves "Hangarback Walker" with X=2
      Then "Hangarback Walker" has 2 +1/+1 counters
      And Alice's mana pool is empty

  @ruling:hangarback-walker:3e2abce9 @cr:704.8
  Rule: Killed by -1/-1 counters, it still counts all its +1/+1 counters

    Scenario: Three against four makes three Thopters
      Given Alice controls "Hangarback Walker" with 3 +1/+1 counters
      When Bob applies the effect "Put four -1/-1 counters on target creature." targeting "Hangarback Walker"
      And the stack resolves
      Then Alice controls 3 Thopter tokens
