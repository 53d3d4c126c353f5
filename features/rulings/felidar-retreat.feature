Feature: Felidar Retreat

  @ruling:felidar-retreat:875707d5 @cr:611.2c
  Rule: The second mode reaches only creatures already there

    Scenario: A later Giant gets nothing
      Given Alice controls "Felidar Retreat" and "Grizzly Bears"
      And Alice has "Forest" and "Hill Giant" in hand
      And Alice has unlimited mana
      When Alice plays "Forest"
      And Alice chooses mode 2
      And the stack resolves
      And Alice casts and resolves "Hill Giant"
      Then "Grizzly Bears" has vigilance and 1 +1/+1 counter
      And "Hill Giant" has no counters
      And "Hill Giant" does not have vigilance

  @ruling:felidar-retreat:170ddfbc @cr:603.6a
  Rule: A land put onto the battlefield counts

    Scenario: Rampant Growth brings a Cat
      Given Alice controls "Felidar Retreat"
      And the top of Alice's library is "Forest"
      And Alice has "Rampant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rampant Growth"
      And Alice chooses "Forest"
      And Alice chooses mode 1
      Then Alice controls 1 Cat token

  @ruling:felidar-retreat:43cc0528 @cr:603.3b
  Rule: Landfall triggers go in the order their controller likes

    Scenario: Letting Sporemound go first gives the Saproling a counter
      Given Alice controls "Felidar Retreat" and "Sporemound"
      And Alice has "Forest" in hand
      When Alice plays "Forest"
      And Alice orders "Sporemound" to resolve first
      And Alice chooses mode 2
      And the stack resolves
      Then the "Saproling" token is 2/2
