Feature: Gonti, Lord of Luxury

  @ruling:gonti-lord-of-luxury:6d07d57d @cr:305.1
  Rule: Leave to cast the card does not cover a land

    Scenario: An exiled Forest cannot be played
      Given the top of Bob's library is "Forest"
      When "Gonti, Lord of Luxury" enters under Alice's control
      And the stack resolves
      And Alice chooses "Forest"
      Then "Forest" is in exile
      And Alice cannot play "Forest"

  @ruling:gonti-lord-of-luxury:c72f3879 @cr:406.3
  Rule: The card stays with whoever exiled it, whatever happens to Gonti

    Scenario: With Gonti dead, Alice casts the Bears with Swamps
      Given the top of Bob's library is "Grizzly Bears"
      And Alice controls 2 "Swamp"
      When "Gonti, Lord of Luxury" enters under Alice's control
      And the stack resolves
      And Alice chooses "Grizzly Bears"
      And Bob applies the effect "Destroy target creature." targeting "Gonti, Lord of Luxury"
      Then Alice can look at "Grizzly Bears"
      When Alice casts and resolves "Grizzly Bears"
      Then Alice controls "Grizzly Bears"

    Scenario: Stealing Gonti does not steal the card
      Given the top of Bob's library is "Shock"
      And Alice has unlimited mana
      And Bob has unlimited mana
      When "Gonti, Lord of Luxury" enters under Alice's control
      And the stack resolves
      And Alice chooses "Shock"
      And Bob applies the effect "Gain control of target creature." targeting "Gonti, Lord of Luxury"
      Then Bob cannot cast "Shock"
      And Alice can cast "Shock"
      And Bob cannot look at "Shock"
      And Alice can look at "Shock"

  @ruling:gonti-lord-of-luxury:eb95b5a6 @cr:406.3 @cr:800.4a
  Rule: The card stays face down in exile after its taker leaves the game

    Scenario: Alice concedes and nobody can cast the Shock
      Given the players are Alice, Bob and Carol
      And the top of Bob's library is "Shock"
      And Bob has unlimited mana
      When "Gonti, Lord of Luxury" enters under Alice's control
      And Alice targets Bob
      And the stack resolves
      And Alice chooses "Shock"
      And Alice concedes
      And the game moves to Carol's upkeep
      Then "Shock" is in exile and face down
      And Bob cannot cast "Shock"
      And Bob cannot look at "Shock"
      And Carol cannot look at "Shock"
