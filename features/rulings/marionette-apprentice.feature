Feature: Marionette Apprentice

  @ruling:marionette-apprentice:a4427c1c @cr:702.123a
  Rule: It enters without the counter

    Scenario: It is 1/2 while fabricate waits
      When "Marionette Apprentice" enters under Alice's control
      Then "Marionette Apprentice" is 1/2
      And the stack has 1 object
      When the stack resolves
      And Alice chooses yes
      Then "Marionette Apprentice" is 2/3

  @ruling:marionette-apprentice:967a9dcc @cr:702.123a
  Rule: If it is gone, the Servo is made

    Scenario: Killed in response
      When "Marionette Apprentice" enters under Alice's control
      And Alice applies the effect "Destroy target creature." targeting "Marionette Apprentice"
      And the stack resolves
      Then Alice controls 1 Servo token

  @ruling:marionette-apprentice:6b206e45 @cr:608.2d
  Rule: The choice is made on resolution

    Scenario: Alice decides after Bob has responded
      Given Bob has "Shock" in hand
      And Bob has unlimited mana
      When "Marionette Apprentice" enters under Alice's control
      And Bob casts "Shock" targeting Alice
      And the top of the stack resolves
      And the top of the stack resolves
      And Alice chooses no
      Then Alice controls 1 Servo token
      And "Marionette Apprentice" has no +1/+1 counters
