Feature: Bloodghast

  @ruling:bloodghast:643b3880 @cr:603.2 @cr:113.6m
  Rule: It must already be in the graveyard when the land enters

    Scenario: A land before its death does nothing, one after returns it
      Given Alice controls "Bloodghast"
      And Alice has "Forest" in hand
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Alice plays "Forest"
      And Bob casts and resolves "Shock" targeting "Bloodghast"
      Then "Bloodghast" has not triggered
      When "Island" enters under Alice's control
      And the stack resolves
      And Alice chooses yes
      Then "Bloodghast" is on the battlefield
      And "Bloodghast" died

  @ruling:bloodghast:11450505 @cr:603.3b
  Rule: Landfall triggers go in any order

    Scenario: Returning first earns it a counter from Felidar Retreat
      Given Alice has "Bloodghast" in graveyard
      And Alice controls "Felidar Retreat"
      And Alice has "Forest" in hand
      When Alice plays "Forest"
      And Alice orders "Bloodghast" to resolve first
      And Alice chooses mode 2
      And the stack resolves
      And Alice chooses yes
      Then "Bloodghast" has 1 +1/+1 counter
