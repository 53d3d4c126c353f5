Feature: Turn-based actions

  @cr:703.1 @cr:703.3 @cr:703.4d
  Rule: The draw for the turn comes first and does not use the stack

    Scenario: Bob has his card by the time he gets priority
      When the game moves to Bob's draw step
      Then Bob has 1 card in hand
      And the stack is empty

  @cr:703.1a
  Rule: An ability that watches for a step is a trigger

    Scenario: Howling Mine's card waits on the stack and can be countered
      Given Alice controls "Howling Mine"
      And Alice has "Stifle" in hand
      And Alice has unlimited mana
      When the game moves to Bob's draw step
      Then Bob has 1 card in hand
      And the stack has 1 object
      When Alice casts and resolves "Stifle" targeting the top of the stack
      Then Bob has 1 card in hand
      And the stack is empty

  @cr:703.4n
  Rule: The active player discards down to seven in the cleanup step

    Scenario: Alice keeps nine cards through her end step, and Bob keeps his
      Given Alice has 9 cards in hand
      And Bob has 9 cards in hand
      When the game moves to the end step
      Then Alice has 9 cards in hand
      When the turn ends
      Then Alice has 7 cards in hand
      And Bob has 9 cards in hand

  @cr:703.2
  Rule: Nobody controls the discard to hand size

    Scenario: Guerrilla Tactics does not blame an opponent for the cleanup discard
      Given Alice has "Guerrilla Tactics" in hand
      And Alice has 7 cards in hand
      When the turn ends
      And Alice discards "Guerrilla Tactics"
      Then "Guerrilla Tactics" is in Alice's graveyard
      And Alice has 7 cards in hand
      And "Guerrilla Tactics" has not triggered

  @cr:703.4a
  Rule: Phasing happens as the untap step begins

    Scenario: The Crocodile leaves before it can untap, and untaps on its return
      Given Bob controls "Sandbar Crocodile" tapped
      When the game moves to Bob's upkeep
      Then "Sandbar Crocodile" is phased out and tapped
      When the game moves to Bob's next upkeep
      Then "Sandbar Crocodile" is untapped
      And "Sandbar Crocodile" is not phased out

  @cr:703.4b
  Rule: Day and night are checked in the untap step

    Scenario: It is night by the upkeep after a turn without spells
      Given it is day
      When the game moves to the end step
      Then it is day
      When the turn ends
      Then it is night

  @cr:703.4c
  Rule: Only the active player untaps

    Scenario: Bob's Forest untaps and Alice's stays down
      Given Alice controls "Forest" tapped
      And Bob controls "Forest" tapped
      When the turn ends
      Then Bob's "Forest" is untapped
      And Alice's "Forest" is tapped

  @cr:703.4f
  Rule: Sagas advance as their controller's first main phase begins

    Scenario: The counter is there before the chapter resolves
      Given Bob controls "History of Benalia" with 1 lore counter
      When the game moves to Bob's draw step
      Then "History of Benalia" has 1 lore counter
      When the game moves to Bob's main phase
      Then "History of Benalia" has 2 lore counters
      And Bob controls no tokens

  @cr:703.4i @cr:703.4j
  Rule: Attackers and blockers are declared before anyone can act in their steps

    Scenario: A Giant tapped after blocking still blocks
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      When Alice attacks Bob with "Grizzly Bears"
      Then "Grizzly Bears" is attacking
      And it is Alice's declare attackers step
      When Bob blocks "Grizzly Bears" with "Hill Giant"
      And Alice applies the effect "Tap target creature." targeting "Hill Giant"
      And combat damage is dealt
      Then "Grizzly Bears" is in Alice's graveyard
      And Bob has 20 life

  @cr:703.4k @cr:703.4m
  Rule: Combat damage is assigned, then dealt all at once

    Scenario: The Giant and its two blockers hit each other together
      Given Alice controls "Hill Giant"
      And Bob controls "Grizzly Bears" and "Llanowar Elves"
      When Alice attacks Bob with "Hill Giant"
      And Bob blocks "Hill Giant" with "Grizzly Bears" and "Llanowar Elves"
      And combat damage is dealt
      And Alice assigns 2 damage to "Grizzly Bears" and 1 damage to "Llanowar Elves"
      Then "Hill Giant" is in Alice's graveyard
      And Bob controls no creatures
      And the stack is empty

  @cr:703.4p
  Rule: Damage and this turn's effects go away together

    Scenario: The Bears survive the end of Giant Growth
      Given Alice controls "Grizzly Bears"
      And Alice has "Giant Growth" and "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      And Alice casts and resolves "Lightning Bolt" targeting "Grizzly Bears"
      And the turn ends
      Then "Grizzly Bears" is 2/2 and on the battlefield
      And "Grizzly Bears" has 0 damage
      And "Lightning Bolt" is in Alice's graveyard

  @cr:703.4q
  Rule: Unspent mana is lost when a step ends

    Scenario: Upkeep mana is gone by the draw step
      Given it is Alice's upkeep
      And Alice's mana pool is {G}
      When the game moves to the draw step
      Then Alice's mana pool is empty
