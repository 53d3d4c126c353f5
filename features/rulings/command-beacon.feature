Feature: Command Beacon

  @ruling:command-beacon:35f5086c @ruling:command-beacon:7cc4427e @cr:903.8
  Rule: Casting from hand neither pays nor raises the tax

    Scenario: Isamaru costs one from hand and one from the command zone later
      Given it is a Commander game
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice controls "Command Beacon"
      And Bob has "Murder" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates and resolves "Command Beacon"
      And Alice chooses no
      Then "Isamaru, Hound of Konda" would cost {W}
      When Alice casts and resolves "Isamaru, Hound of Konda"
      And Bob casts and resolves "Murder" targeting "Isamaru, Hound of Konda"
      And Alice chooses yes
      Then "Isamaru, Hound of Konda" is in the command zone
      And "Isamaru, Hound of Konda" would cost {W}
      And "Isamaru, Hound of Konda" was cast

  @ruling:command-beacon:8b2fbd90 @ruling:command-beacon:42b9b3c4
  Rule: It does nothing if the commander is elsewhere

    Scenario: A commander on the battlefield stays there
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda" and "Command Beacon"
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice has unlimited mana
      When Alice activates and resolves "Command Beacon"
      Then Alice has "Command Beacon" in graveyard
      And "Isamaru, Hound of Konda" is on the battlefield

  @ruling:command-beacon:ca1f1614
  Rule: With partners it fetches just one

    Scenario: Akiri goes to hand and Thrasios stays
      Given it is a Commander game
      And "Akiri, Line-Slinger" is Alice's commander
      And "Thrasios, Triton Hero" is Alice's commander
      And Alice controls "Command Beacon"
      And Alice has unlimited mana
      When Alice activates and resolves "Command Beacon"
      And Alice chooses "Akiri, Line-Slinger"
      And Alice chooses no
      Then Alice has 1 card in hand
      And "Thrasios, Triton Hero" is in the command zone
