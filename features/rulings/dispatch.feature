Feature: Dispatch

  @ruling:dispatch:9cd34142 @cr:608.2c
  Rule: With metalcraft the creature is tapped and then exiled

    Scenario: A tap trigger fires on the way out
      Given Alice controls 3 "Ornithopter"
      And Bob controls "Fallowsage"
      And Alice has "Dispatch" in hand
      And Alice has unlimited mana
      When Alice casts "Dispatch" targeting "Fallowsage"
      And the top of the stack resolves
      Then "Fallowsage" is in exile
      And "Fallowsage" has triggered 1 time
