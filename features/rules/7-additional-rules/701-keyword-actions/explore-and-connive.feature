Feature: Explore, connive, learn and recruit

  @cr:701.44a
  Rule: Exploring takes a land, or else gives a counter

    Scenario: A Forest goes to hand
      Given the top of Alice's library is "Forest"
      When "Merfolk Branchwalker" enters under Alice's control
      And the stack resolves
      Then "Forest" is in Alice's hand
      And "Merfolk Branchwalker" has no counters

    Scenario: A Giant gives a counter and may be binned
      Given the top of Alice's library is "Hill Giant"
      When "Merfolk Branchwalker" enters under Alice's control
      And the stack resolves
      Then "Merfolk Branchwalker" has 1 +1/+1 counter
      And it is possible that "Hill Giant" is in Alice's graveyard
      And it is possible that the top of Alice's library is "Hill Giant"

  @cr:701.44b
  Rule: A creature explores even with no card to reveal

    Scenario: Wildgrowth Walker sees it
      Given Alice controls "Wildgrowth Walker"
      And Alice's library is empty
      When "Merfolk Branchwalker" enters under Alice's control
      And the stack resolves
      Then Alice has 23 life
      And "Merfolk Branchwalker" has 1 +1/+1 counter

  @cr:701.44c
  Rule: A creature that has left still explores for its last controller

    Scenario: The dead Branchwalker finds a land
      Given Alice controls "Wildgrowth Walker"
      And the top of Alice's library is "Forest"
      When "Merfolk Branchwalker" enters under Alice's control
      And Bob applies the effect "Destroy target creature." targeting "Merfolk Branchwalker"
      And the stack resolves
      Then "Forest" is in Alice's hand
      And Alice has 23 life

  @cr:701.44d
  Rule: Creatures explore one at a time in the order their controller picks

    Scenario: Either creature can be the one that finds the land
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And the top of Alice's library is "Forest", "Craw Wurm"
      When Alice applies the effect "Each creature you control explores."
      Then it is possible that "Grizzly Bears" has 1 +1/+1 counter
      And it is possible that "Hill Giant" has 1 +1/+1 counter
      And Alice has 1 card in hand

  @cr:701.50a
  Rule: Conniving loots, and a nonland discard gives a counter

    Scenario: Discarding a Giant grows the Informant
      Given Alice has "Hill Giant" in hand
      And the top of Alice's library is "Forest"
      When "Raffine's Informant" enters under Alice's control
      And the stack resolves
      And Alice discards "Hill Giant"
      Then "Raffine's Informant" is 3/2
      And "Forest" is in Alice's hand

    Scenario: Discarding the land does not
      Given Alice has "Hill Giant" in hand
      And the top of Alice's library is "Forest"
      When "Raffine's Informant" enters under Alice's control
      And the stack resolves
      And Alice discards "Forest"
      Then "Raffine's Informant" is 2/1
      And "Forest" is in Alice's graveyard

  @cr:701.50b @cr:701.50f
  Rule: A creature that has left still connives

    Scenario: Alice loots and Iron Monger sees it
      Given Alice controls "Iron Monger, Sadistic Tycoon"
      And the top of Alice's library is "Hill Giant"
      When "Raffine's Informant" enters under Alice's control
      And Bob applies the effect "Destroy target creature." targeting "Raffine's Informant"
      And the stack resolves
      Then "Hill Giant" is in Alice's graveyard
      And "Iron Monger" has 1 +1/+1 counter

  @cr:701.50c
  Rule: Creatures connive one at a time in the order their controller picks

    Scenario: Either creature can be the one that discards the nonland card
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And the top of Alice's library is "Forest", "Craw Wurm"
      When Alice applies the effect "Each creature you control connives."
      Then it is possible that "Grizzly Bears" has 1 +1/+1 counter
      And it is possible that "Hill Giant" has 1 +1/+1 counter
      And Alice has 2 cards in graveyard

  @cr:701.50d
  Rule: Connive N loots N and counts the nonland discards

    Scenario: Two spells and a land give two counters
      Given Alice controls "Grizzly Bears"
      And the top of Alice's library is "Forest", "Hill Giant", "Craw Wurm"
      When Alice applies the effect "Target creature you control connives 3." targeting "Grizzly Bears"
      Then "Grizzly Bears" has 2 +1/+1 counters
      And Alice has 3 cards in graveyard

  @cr:701.50e
  Rule: Connive 0 is no connive

    Scenario: Iron Monger sees only the real one
      Given Alice controls "Iron Monger, Sadistic Tycoon" and "Grizzly Bears"
      When Alice applies the effect "Target creature you control connives 0." targeting "Grizzly Bears"
      And Alice applies the effect "Target creature you control connives." targeting "Grizzly Bears"
      And the stack resolves
      Then "Iron Monger" has 1 +1/+1 counter

  @cr:701.48a
  Rule: Learning lets a player discard to draw

    Scenario: The Forest is traded for the Giant
      Given Alice has "Forest" in hand
      And the top of Alice's library is "Hill Giant"
      When Alice applies the effect "Learn."
      And Alice discards "Forest"
      Then "Hill Giant" is in Alice's hand
      And "Forest" is in Alice's graveyard

  @cr:701.70a
  Rule: Recruiting loots, and a nonland discard makes a Soldier

    Scenario: A Giant brings a Soldier and a Forest does not
      Given the top of Alice's library is "Hill Giant", "Forest"
      When Alice applies the effect "Recruit."
      And Alice applies the effect "Recruit."
      Then Alice has 2 cards in graveyard
      And Alice controls 1 1/1 white Human Soldier token
