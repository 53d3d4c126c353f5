Feature: Infect

  @cr:702.90a @cr:702.90b
  Rule: Its damage to players becomes poison counters

    Scenario: Bob is poisoned and loses no life
      Given Alice controls "Cystbearer"
      When Alice attacks Bob with "Cystbearer"
      And combat damage is dealt
      Then Bob has 20 life
      And Bob has 2 poison counters

  @cr:702.90c
  Rule: Its damage to creatures becomes -1/-1 counters

    Scenario: The Giant shrinks
      Given Alice controls "Cystbearer"
      And Bob controls "Hill Giant"
      When Alice attacks Bob with "Cystbearer"
      And Bob blocks "Cystbearer" with "Hill Giant"
      And combat damage is dealt
      Then "Hill Giant" is 1/1
      And "Hill Giant" has 0 damage

  @cr:702.90d
  Rule: A source that has left is judged as it last was

    Scenario: A pinger that had infect when it died still poisons
      Given Alice controls "Prodigal Pyromancer"
      When Alice applies the effect "Target creature gains infect until end of turn." targeting "Prodigal Pyromancer"
      And Alice activates "Prodigal Pyromancer" targeting Bob
      And Bob applies the effect "Destroy target creature." targeting "Prodigal Pyromancer"
      And the stack resolves
      Then Bob has 1 poison counter

  @cr:702.90e
  Rule: Infect works from any zone

    Scenario: A spell with infect poisons
      Given a custom card:
        """
        Blight Dart {B}
        Instant
        Infect
        Blight Dart deals 2 damage to any target.
        """
      And Alice has "Blight Dart" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Blight Dart" targeting Bob
      Then Bob has 2 poison counters
      And Bob has 20 life

  @cr:702.90f
  Rule: A second infect adds nothing

    Scenario: The counters are given once
      Given Alice controls "Cystbearer"
      When Alice applies the effect "Target creature gains infect until end of turn." targeting "Cystbearer"
      And Alice attacks Bob with "Cystbearer"
      And combat damage is dealt
      Then Bob has 2 poison counters
