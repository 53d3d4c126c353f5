Feature: Hangarback Walker

  @ruling:hangarback-walker:d73de69a @cr:107.3i
  Rule: Both X's are the same number

    Scenario: Four mana gives two counters
      Given Alice's mana pool is {C}{C}{C}{C}
      And Alice has "Hangarback Walker" in hand
      When Alice casts and resolves "Hangarback Walker" with X=2
      Then "Hangarback Walker" has 2 +1/+1 counters
      And Alice's mana pool is empty
