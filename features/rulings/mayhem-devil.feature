Feature: Mayhem Devil

  @ruling:mayhem-devil:b3fab71b @cr:603.3a
  Rule: Its controller aims, whoever sacrificed

    Scenario: Bob's Treasure costs him a life
      Given Alice controls "Mayhem Devil"
      And Bob controls 1 Treasure token
      When Bob taps the "Treasure" token for {R}
      And Alice targets Bob
      And the stack resolves
      Then Bob has 19 life

  @ruling:mayhem-devil:5aef1f0c @cr:603.3
  Rule: A sacrifice paid as a cost puts the trigger above the spell

    Scenario: The ping resolves before Village Rites
      Given Alice controls "Mayhem Devil" and "Grizzly Bears"
      And Alice has "Village Rites" in hand
      And Alice has unlimited mana
      When Alice casts "Village Rites" sacrificing "Grizzly Bears"
      And Alice targets Bob
      And the top of the stack resolves
      Then Bob has 19 life
      And "Village Rites" is on the stack

  @ruling:mayhem-devil:363f5d53
  Rule: It offers no way to sacrifice, and only watches

    Scenario: An edict supplies the sacrifice
      Given Alice controls "Mayhem Devil"
      And Bob controls "Grizzly Bears"
      And Alice has "Diabolic Edict" in hand
      And Alice has unlimited mana
      Then Alice cannot activate "Mayhem Devil"
      When Alice casts and resolves "Diabolic Edict" targeting Bob
      And Alice targets Bob
      Then Bob has 19 life

  @ruling:mayhem-devil:c3839c6b @cr:603.10a
  Rule: It triggers on its own sacrifice

    Scenario: Fed to Village Rites, it still pings
      Given Alice controls "Mayhem Devil"
      And Alice has "Village Rites" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Village Rites" sacrificing "Mayhem Devil"
      And Alice targets Bob
      Then Bob has 19 life

  @ruling:mayhem-devil:884781c0 @cr:704.5j
  Rule: The legend rule is not a sacrifice

    Scenario: A spare Isamaru causes no ping, an edict does
      Given Alice controls "Mayhem Devil"
      And Bob controls "Isamaru, Hound of Konda"
      And Alice has "Diabolic Edict" in hand
      And Alice has unlimited mana
      When Bob applies the effect "Create a token that's a copy of target creature." targeting "Isamaru, Hound of Konda"
      And Bob keeps "Isamaru, Hound of Konda"
      Then "Mayhem Devil" has not triggered
      When Alice casts and resolves "Diabolic Edict" targeting Bob
      And Alice targets Bob
      Then Bob has 19 life
