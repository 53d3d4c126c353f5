Feature: Blast Zone

  @ruling:blast-zone:013ddb5b @cr:107.3a
  Rule: Double X is paid twice

    Scenario: Six mana adds three counters
      Given Alice controls "Blast Zone" with 1 charge counter
      And Alice's mana pool is {C}{C}{C}{C}{C}{C}
      When Alice activates and resolves ability 2 of "Blast Zone" with X=3
      Then "Blast Zone" has 4 charge counters
      And Alice's mana pool is empty

  @ruling:blast-zone:4a50fddc @cr:202.3a
  Rule: Ordinary tokens have mana value zero

    Scenario: With no counters it kills a token and spares the Elves
      Given Alice controls "Blast Zone"
      And Bob controls "Llanowar Elves"
      And Bob controls 1 1/1 white Soldier creature token
      And Alice has unlimited mana
      When Alice activates and resolves ability 3 of "Blast Zone"
      Then Bob controls no tokens
      And "Llanowar Elves" is on the battlefield
