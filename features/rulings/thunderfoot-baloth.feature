Feature: Thunderfoot Baloth

  @ruling:thunderfoot-baloth:0f105b40 @cr:109.5
  Rule: Lieutenant looks for its controller's commander, not its owner's

    Scenario: Stolen by a player with her commander out, it grows
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda"
      And "Isamaru, Hound of Konda" is Alice's commander
      And Bob controls "Thunderfoot Baloth"
      When Alice applies the effect "Gain control of target creature." targeting "Thunderfoot Baloth"
      Then "Thunderfoot Baloth" is 7/7
      And "Isamaru" is 4/4

    Scenario: Stolen from a player with his commander out, it shrinks
      Given it is a Commander game
      And Bob controls "Isamaru, Hound of Konda" and "Thunderfoot Baloth"
      And "Isamaru, Hound of Konda" is Bob's commander
      Then "Thunderfoot Baloth" is 7/7
      When Alice applies the effect "Gain control of target creature." targeting "Thunderfoot Baloth"
      Then "Thunderfoot Baloth" is 5/5
      And "Isamaru" is 2/2
