Feature: Toxic

  @cr:702.164a @cr:702.164c
  Rule: Combat damage to a player also gives poison counters, at once

    Scenario: The Stalker deals three and poisons for two
      Given Alice controls "Branchblight Stalker"
      When Alice attacks Bob with "Branchblight Stalker"
      And combat damage is dealt
      Then Bob has 17 life
      And Bob has 2 poison counters
      And the stack is empty

    Scenario: Other damage gives none
      Given Alice controls "Prodigal Pyromancer"
      When Alice applies the effect "Target creature gains toxic 1 until end of turn." targeting "Prodigal Pyromancer"
      And Alice activates and resolves "Prodigal Pyromancer" targeting Bob
      Then Bob has 19 life
      And Bob has 0 poison counters

  @cr:702.164b @example:702.164b:1
  Rule: Toxic values add up

    Scenario: Toxic 2 and toxic 1 give three counters
      Given Alice controls "Branchblight Stalker"
      When Alice applies the effect "Target creature gains toxic 1 until end of turn." targeting "Branchblight Stalker"
      And Alice attacks Bob with "Branchblight Stalker"
      And combat damage is dealt
      Then Bob has 3 poison counters
