Feature: Walking Ballista

  @ruling:walking-ballista:3de23fef @cr:107.3a
  Rule: Each X is paid

    Scenario: Three counters cost six
      Given Alice controls 7 "Forest"
      And Alice has "Walking Ballista" in hand
      When Alice casts and resolves "Walking Ballista" with X=3
      Then "Walking Ballista" has 3 +1/+1 counters
      And Alice controls 6 tapped lands

  @ruling:walking-ballista:df2348e0 @cr:704.5g
  Rule: Marked damage limits how many counters can be fired

    Scenario: With one damage it dies after the second shot
      Given Alice controls "Walking Ballista" with 3 +1/+1 counters
      And "Walking Ballista" has 1 damage
      And Alice has unlimited mana
      When Alice activates and resolves ability 2 of "Walking Ballista" targeting Bob
      And Alice activates and resolves ability 2 of "Walking Ballista" targeting Bob
      Then "Walking Ballista" is in Alice's graveyard
      And Bob has 18 life
