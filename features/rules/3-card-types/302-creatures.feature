Feature: Creatures

  @cr:302.1 @cr:302.2
  Rule: A creature is cast in your main phase onto an empty stack and resolves onto your side

    Scenario: The Bears use the stack and hold up the Giant
      Given Alice has "Grizzly Bears" and "Hill Giant" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      Then Alice controls no creatures
      And Alice cannot cast "Hill Giant"
      When the stack resolves
      Then Alice controls "Grizzly Bears"
      And Alice can cast "Hill Giant"

  @cr:302.3
  Rule: A creature has each of its types

    @example:302.3:1
    Scenario: A Goblin Wizard gets both bonuses
      Given Alice controls "Goblin Electromancer" and "Goblin Chieftain"
      When Alice applies the effect "Wizards you control get +1/+1 until end of turn."
      Then "Goblin Electromancer" is 4/4

  @cr:302.4 @cr:302.4a @cr:302.4b @cr:302.4c
  Rule: Combat uses the printed size as changed by effects

    Scenario: Strengthened Bears kill Hill Giant and live
      Given Alice controls "Grizzly Bears"
      And Alice controls "Holy Strength" attached to "Grizzly Bears"
      And Bob controls "Hill Giant"
      When Alice attacks Bob with "Grizzly Bears"
      And Bob blocks "Grizzly Bears" with "Hill Giant"
      And combat damage is dealt
      Then "Hill Giant" is in Bob's graveyard
      And "Grizzly Bears" is on the battlefield
      And "Grizzly Bears" has 3 damage

  @cr:302.5
  Rule: Creatures attack and block

    Scenario: A land can attack only once it is a creature
      Given Alice controls "Mutavault"
      And Alice has unlimited mana
      Then Alice cannot attack Bob with "Mutavault"
      When Alice activates and resolves "Mutavault"
      Then Alice can attack Bob with "Mutavault"

  @cr:302.6
  Rule: A creature must have been yours since your turn began to attack or use a tap symbol

    Scenario: A new Pyromancer waits through Bob's turn
      Given Alice has "Prodigal Pyromancer" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Prodigal Pyromancer"
      Then Alice cannot attack Bob with "Prodigal Pyromancer" because of rule 302.6
      And Alice cannot activate "Prodigal Pyromancer" targeting Bob because of rule 302.6
      When the game moves to Bob's upkeep
      Then Alice cannot activate "Prodigal Pyromancer" targeting Bob
      When the game moves to Alice's upkeep
      Then Alice can activate "Prodigal Pyromancer" targeting Bob

    Scenario: A change of control starts the wait again
      Given Bob controls "Grizzly Bears"
      And Alice has "Control Magic" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Control Magic" targeting "Grizzly Bears"
      Then Alice controls "Grizzly Bears"
      And Alice cannot attack Bob with "Grizzly Bears" because of rule 302.6

    Scenario: A new creature can still crew
      Given Alice controls "Sky Skiff"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      And Alice activates and resolves "Sky Skiff" tapping "Grizzly Bears"
      Then "Sky Skiff" is a creature

  @cr:302.7
  Rule: Damage on a creature adds up within a turn only

    Scenario: Two Shocks in one turn kill Hill Giant
      Given Bob controls "Hill Giant"
      And Alice has "Shock" and "Tarfire" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Hill Giant"
      And Alice casts and resolves "Tarfire" targeting "Hill Giant"
      Then "Hill Giant" was destroyed

    Scenario: Two Shocks in different turns do not
      Given Bob controls "Hill Giant"
      And Alice has "Shock" and "Tarfire" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Hill Giant"
      And the turn ends
      And Alice casts and resolves "Tarfire" targeting "Hill Giant"
      Then "Hill Giant" is on the battlefield
      And "Hill Giant" has 2 damage
