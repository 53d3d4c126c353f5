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

  @ruling:thunderfoot-baloth:c6d22789 @cr:611.3b @cr:704.5g
  Rule: The bonus ends with control of the commander, and old damage may then kill

    Scenario: Bears with three damage die when Isamaru is stolen
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda", "Thunderfoot Baloth" and "Grizzly Bears"
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
      When Bob applies the effect "Gain control of target creature." targeting "Isamaru"
      Then "Grizzly Bears" died

  @ruling:thunderfoot-baloth:196275bf @cr:903.3d
  Rule: The commander must be on the battlefield and on its side

    Scenario: Not in the command zone, not on the stack, and not once stolen
      Given it is a Commander game
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice controls "Thunderfoot Baloth"
      And Alice has unlimited mana
      Then "Thunderfoot Baloth" is 5/5
      When Alice casts "Isamaru"
      Then "Thunderfoot Baloth" is 5/5
      When the stack resolves
      Then "Thunderfoot Baloth" is 7/7
      When Bob applies the effect "Gain control of target creature." targeting "Isamaru"
      Then "Thunderfoot Baloth" is 5/5
