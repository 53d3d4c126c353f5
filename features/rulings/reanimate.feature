Feature: Reanimate

  @ruling:reanimate:1813210d @cr:202.3e
  Rule: X counts as zero in the graveyard

    Scenario: Stonecoil Serpent costs no life
      Given Alice controls "Glorious Anthem"
      And Alice has "Stonecoil Serpent" in graveyard
      And Alice has "Reanimate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reanimate" targeting "Stonecoil Serpent"
      Then "Stonecoil Serpent" is on the battlefield
      And Alice has 20 life

  @ruling:reanimate:50a5e857 @cr:704.5a
  Rule: The life is lost before any entry trigger resolves

    Scenario: Lone Missionary is too late to save Alice
      Given Alice has 2 life
      And Alice has "Lone Missionary" in graveyard
      And Alice has "Reanimate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reanimate" targeting "Lone Missionary"
      Then Alice has lost the game

  @ruling:reanimate:2adb1c2f @cr:800.4a
  Rule: A borrowed creature is exiled when its new controller leaves the game

    Scenario: Alice concedes with Bob's Bears
      Given the players are Alice, Bob and Carol
      And Bob has "Grizzly Bears" in graveyard
      And Alice has "Reanimate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reanimate" targeting "Grizzly Bears"
      And Alice concedes
      Then "Grizzly Bears" is in exile

  @ruling:reanimate:769907e9
  Rule: The cost in life is read from the card, not from what it becomes

    Scenario: A Clone of a two-drop still costs four life
      Given Alice controls "Grizzly Bears"
      And Alice has "Clone" in graveyard
      And Alice has "Reanimate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reanimate" targeting "Clone"
      And Alice copies "Grizzly Bears"
      Then "Clone" is 2/2
      And Alice has 16 life

  @ruling:reanimate:11cc8923 @cr:608.2c
  Rule: The returned creature is already there when the life would be lost

    Scenario: Platinum Emperion comes back for free
      Given Alice has "Platinum Emperion" in graveyard
      And Alice has "Reanimate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reanimate" targeting "Platinum Emperion"
      Then "Platinum Emperion" is on the battlefield
      And Alice has 20 life
