Feature: Soulherder

  @ruling:soulherder:f3d26fd1 @cr:903.9a
  Rule: It sees an exiled commander that goes on to the command zone

    Scenario: Isamaru goes home and Soulherder grows
      Given it is a Commander game
      And Bob controls "Isamaru, Hound of Konda"
      And "Isamaru, Hound of Konda" is Bob's commander
      And Alice controls "Soulherder"
      When Alice applies the effect "Exile target creature." targeting "Isamaru"
      And Bob chooses yes
      And the stack resolves
      Then "Isamaru" is in the command zone
      And "Soulherder" has 1 +1/+1 counter
