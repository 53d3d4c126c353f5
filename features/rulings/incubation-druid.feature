Feature: Incubation Druid

  @ruling:incubation-druid:2df5729a @cr:106.7
  Rule: Changes to a land change what it offers

    Scenario: Under Urborg a Forest offers black too
      Given Alice controls "Incubation Druid" and "Forest"
      And Bob controls "Urborg, Tomb of Yawgmoth"
      Then "Incubation Druid" could produce {B} and {G}

  @ruling:incubation-druid:5986c94f @cr:106.7
  Rule: Restrictions on the land's mana are ignored

    Scenario: Mana modelled on Ancient Ziggurat pays for Shock
      Given Alice controls "Incubation Druid" and "Ancient Ziggurat"
      And Alice has "Shock" in hand
      When Alice taps "Incubation Druid" for {R}
      And Alice casts and resolves "Shock" targeting Bob
      Then Bob has 18 life

  @ruling:incubation-druid:58831145 @cr:701.46a
  Rule: Adapt can be activated in vain

    Scenario: With a counter already there nothing is added
      Given Alice controls "Incubation Druid" with 1 +1/+1 counter
      And Alice has unlimited mana
      When Alice activates "Incubation Druid"
      Then the stack has 1 object
      When the stack resolves
      Then "Incubation Druid" has 1 +1/+1 counter

  @ruling:incubation-druid:da5f4bd9 @cr:701.46a
  Rule: Without counters it can adapt again

    Scenario: It adapts anew once they are cancelled
      Given Alice controls "Incubation Druid"
      And Alice has unlimited mana
      When Alice activates and resolves "Incubation Druid"
      And Alice applies the effect "Put three -1/-1 counters on target creature." targeting "Incubation Druid"
      Then "Incubation Druid" has no counters
      When Alice activates and resolves "Incubation Druid"
      Then "Incubation Druid" has 3 +1/+1 counters
