Feature: Teysa Karlov

  @ruling:teysa-karlov:c3f024ad @cr:603.2d
  Rule: A creature's own dies trigger is doubled

    Scenario: Doomed Traveler leaves two Spirits
      Given Alice controls "Teysa Karlov" and "Doomed Traveler"
      When Alice applies the effect "Destroy target creature." targeting "Doomed Traveler"
      And the stack resolves
      Then Alice controls 2 Spirit tokens

  @ruling:teysa-karlov:81db7d00 @cr:603.2d
  Rule: Each instance picks its own target

    Scenario: Blood Artist drains two different players
      Given the players are Alice, Bob and Carol
      And Alice controls "Teysa Karlov", "Blood Artist" and "Grizzly Bears"
      When Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And Alice targets Bob
      And Alice targets Carol
      And the stack resolves
      Then Bob has 19 life
      And Carol has 19 life

  @ruling:teysa-karlov:8a16b0f7 @cr:700.4
  Rule: The trigger need not mention creatures

    Scenario: An artifact creature sets off an artifact watcher twice
      Given Alice controls "Teysa Karlov", "Ornithopter" and "Disciple of the Vault"
      When Alice applies the effect "Destroy target creature." targeting "Ornithopter"
      Then "Disciple of the Vault" has triggered 2 times

  @ruling:teysa-karlov:5380b502 @cr:603.6c
  Rule: A leave trigger is doubled by dying

    Scenario: Thragtusk leaves two Beasts
      Given Alice controls "Teysa Karlov" and "Thragtusk"
      When Alice applies the effect "Destroy target creature." targeting "Thragtusk"
      And the stack resolves
      Then Alice controls 2 Beast tokens

    Scenario: Bounced, it leaves one
      Given Alice controls "Teysa Karlov" and "Thragtusk"
      When Alice applies the effect "Return target permanent to its owner's hand." targeting "Thragtusk"
      And the stack resolves
      Then Alice controls 1 Beast token

  @ruling:teysa-karlov:e891160c @cr:603.2d
  Rule: A sacrifice trigger is not a dies trigger

    Scenario: Mayhem Devil fires once and Zulaport Cutthroat twice
      Given Alice controls "Teysa Karlov", "Mayhem Devil", "Zulaport Cutthroat" and "Grizzly Bears"
      And Alice has "Village Rites" in hand
      And Alice has unlimited mana
      When Alice casts "Village Rites" sacrificing "Grizzly Bears"
      Then "Mayhem Devil" has triggered 1 time
      And "Zulaport Cutthroat" has triggered 2 times

  @ruling:teysa-karlov:1b87c9a1 @cr:603.10a
  Rule: An animated land dies as a creature

    Scenario: Dingus Egg fires twice
      Given Alice controls "Teysa Karlov", "Forest" and "Dingus Egg"
      When Alice applies the effect "Target land becomes a 3/3 creature until end of turn. It's still a land." targeting "Forest"
      And Alice applies the effect "Destroy target creature." targeting "Forest"
      And the stack resolves
      Then Alice has 16 life

  @ruling:teysa-karlov:3aa88ca2 @cr:603.10a
  Rule: A watcher leaving at the same time is still doubled

    Scenario: Moldervine Reclamation goes with the Bears
      Given Alice controls "Teysa Karlov", "Grizzly Bears" and "Moldervine Reclamation"
      When Alice applies the effect "Destroy target creature and target enchantment." targeting "Grizzly Bears" and "Moldervine Reclamation"
      And the stack resolves
      Then Alice has 2 cards in hand

  @ruling:teysa-karlov:e931acd3 @cr:603.10a
  Rule: She doubles deaths simultaneous with her own

    Scenario: A sweeper leaves two Spirits
      Given Alice controls "Teysa Karlov" and "Doomed Traveler"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      Then Alice controls 2 Spirit tokens

  @ruling:teysa-karlov:657b6c90 @cr:603.2d
  Rule: Two Teysas give three triggers

    Scenario: The legend rule drains three
      Given Alice controls "Teysa Karlov" and "Zulaport Cutthroat"
      When Alice applies the effect "Create a token that's a copy of target creature." targeting "Teysa Karlov"
      And Alice keeps "Teysa Karlov"
      And the stack resolves
      Then Bob has 17 life
