Feature: Bloodline Pretender

  @ruling:bloodline-pretender:60317b38 @cr:614.12a @cr:603.6a
  Rule: It can name the type of a creature entering with it

    Scenario: Bears arriving together give a counter
      When "Bloodline Pretender" and "Grizzly Bears" enter together under Alice's control
      And Alice chooses the type Bear
      And the stack resolves
      Then "Bloodline Pretender" has 1 +1/+1 counter
