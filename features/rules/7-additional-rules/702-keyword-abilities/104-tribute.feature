Feature: Tribute

  @cr:702.104a @cr:702.104b
  Rule: An opponent chooses between the counters and the triggered ability

    Scenario: Bob pays tribute
      Given Alice has "Snake of the Golden Grove" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Snake of the Golden Grove"
      And Bob chooses yes
      Then "Snake of the Golden Grove" is 7/7
      And Alice has 20 life

    Scenario: Bob refuses
      Given Alice has "Snake of the Golden Grove" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Snake of the Golden Grove"
      And Bob chooses no
      Then "Snake of the Golden Grove" is 4/4
      And Alice has 24 life
