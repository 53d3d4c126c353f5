Feature: Power and toughness

  @cr:208.1
  Rule: Power is damage dealt and toughness is damage withstood

    Scenario: A 2/4 and a 3/3 both survive each other
      Given Alice controls "Giant Spider"
      And Bob controls "Hill Giant"
      When Alice attacks Bob with "Giant Spider"
      And Bob blocks "Giant Spider" with "Hill Giant"
      And combat damage is dealt
      Then "Hill Giant" has 2 damage
      And "Giant Spider" has 3 damage

  @cr:208.2 @cr:208.2a
  Rule: A star is worked out by the card's ability in every zone, with zero for what is unknown

    @example:208.2a:1
    Scenario: Lost Order of Jarkeld is 1/1 until an opponent is chosen
      Given Alice has "Lost Order of Jarkeld" in hand
      And Bob controls 2 "Grizzly Bears"
      And Alice has unlimited mana
      Then "Lost Order of Jarkeld" is 1/1
      When Alice casts and resolves "Lost Order of Jarkeld"
      Then "Lost Order of Jarkeld" is 3/3

    Scenario: Nightmare counts Swamps from the graveyard
      Given Alice has "Nightmare" in graveyard
      And Alice controls 2 "Swamp"
      Then "Nightmare" is 2/2

  @cr:208.2b
  Rule: A size chosen on entering is zero elsewhere

    Scenario: Primal Clay is 0/0 in hand and a Wall on the battlefield
      Given Alice has "Primal Clay" in hand
      And Alice has unlimited mana
      Then "Primal Clay" is 0/0
      When Alice casts and resolves "Primal Clay"
      And Alice chooses the option "1/6"
      Then "Primal Clay" is 1/6

  @cr:208.3
  Rule: A noncreature permanent has no power

    Scenario: An uncrewed Vehicle gives no life for its power
      Given Alice controls "Sky Skiff"
      And a custom card:
        """
        Weigh the Cargo {W}
        Sorcery
        You gain life equal to target artifact's power.
        """
      And Alice has "Weigh the Cargo" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Weigh the Cargo" targeting "Sky Skiff"
      Then "Weigh the Cargo" is in Alice's graveyard
      And Alice has 20 life

  @cr:208.3a
  Rule: A bonus given to a noncreature waits until it is a creature

    @example:208.3a:1
    Scenario: Veteran Motorist's bonus resolves before the crew ability and still counts
      Given Alice controls "Veteran Motorist" and "Sky Skiff"
      When Alice activates and resolves "Sky Skiff" tapping "Veteran Motorist"
      Then "Sky Skiff" is 3/4

  @cr:208.3a
  Rule: A bonus on a noncreature permanent applies once it becomes a creature

    Scenario: The Vehicle is crewed with its counter counted
      Given Alice controls "Smuggler's Copter" with 1 +1/+1 counter
      And Alice controls "Grizzly Bears"
      When Alice activates and resolves "Smuggler's Copter" tapping "Grizzly Bears"
      Then "Smuggler's Copter" is 4/4

  @cr:208.4 @cr:208.4a
  Rule: Bonuses apply on top of a new base

    Scenario: A Frog keeps its Giant Growth
      Given Alice controls "Craw Wurm"
      And Alice has "Giant Growth" and "Turn to Frog" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Craw Wurm"
      And Alice casts and resolves "Turn to Frog" targeting "Craw Wurm"
      Then "Craw Wurm" is 4/4

  @cr:208.4b
  Rule: A check of base power ignores counters and bonuses

    Scenario: Only the creature whose base is two is destroyed
      Given Bob controls "Grizzly Bears" with 2 +1/+1 counters
      And Bob controls "Llanowar Elves" with 1 +1/+1 counter
      When Alice applies the effect "Destroy all creatures with base power 2."
      Then "Grizzly Bears" is in Bob's graveyard
      And "Llanowar Elves" is on the battlefield

  @cr:208.5
  Rule: A creature with no stated size is 0/0

    Scenario: An artifact made a creature with no size dies
      Given Bob controls "Sol Ring"
      When Alice applies the effect "Target artifact becomes a creature in addition to its other types until end of turn." targeting "Sol Ring"
      Then "Sol Ring" is in Bob's graveyard
