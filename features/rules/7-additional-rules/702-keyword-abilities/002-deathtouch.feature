Feature: Deathtouch

  @cr:702.2a @cr:702.2b
  Rule: Any damage from a source with deathtouch destroys a creature

    Scenario: One damage from the Rats destroys a Wurm
      Given Alice controls "Craw Wurm"
      And Bob controls "Typhoid Rats"
      When Alice attacks Bob with "Craw Wurm"
      And Bob blocks "Craw Wurm" with "Typhoid Rats"
      And combat damage is dealt
      Then "Craw Wurm" was destroyed

    Scenario: Rats with no power deal no damage and destroy nothing
      Given Alice controls "Craw Wurm"
      And Bob controls "Typhoid Rats"
      When Alice applies the effect "Target creature gets -1/-0 until end of turn." targeting "Typhoid Rats"
      And Alice attacks Bob with "Craw Wurm"
      And Bob blocks "Craw Wurm" with "Typhoid Rats"
      And combat damage is dealt
      Then "Craw Wurm" is on the battlefield
      And "Typhoid Rats" is in Bob's graveyard

  @cr:702.2c
  Rule: One damage from deathtouch counts as lethal when damage is assigned

    Scenario: A trampler with deathtouch leaves one damage on its blocker
      Given Alice controls "Colossal Dreadmaw"
      And Bob controls "Craw Wurm"
      When Alice applies the effect "Target creature gains deathtouch until end of turn." targeting "Colossal Dreadmaw"
      And Alice attacks Bob with "Colossal Dreadmaw"
      And Bob blocks "Colossal Dreadmaw" with "Craw Wurm"
      And combat damage is dealt
      And Alice assigns 1 damage to "Craw Wurm" and 5 damage to Bob
      Then Bob has 15 life
      And "Craw Wurm" is in Bob's graveyard

  @cr:702.2d
  Rule: Deathtouch works from any zone

    Scenario: A spell with deathtouch destroys what it damages
      Given a custom card:
        """
        Venom Dart {B}
        Instant
        Deathtouch
        Venom Dart deals 1 damage to target creature.
        """
      And Alice has "Venom Dart" in hand
      And Alice has unlimited mana
      And Bob controls "Craw Wurm"
      When Alice casts and resolves "Venom Dart" targeting "Craw Wurm"
      Then "Craw Wurm" was destroyed

  @cr:702.2e
  Rule: A source that has left is judged as it last was

    Scenario: A pinger that had deathtouch when it died still destroys
      Given Alice controls "Prodigal Pyromancer"
      And Bob controls "Craw Wurm"
      When Alice applies the effect "Target creature gains deathtouch until end of turn." targeting "Prodigal Pyromancer"
      And Alice activates "Prodigal Pyromancer" targeting "Craw Wurm"
      And Bob applies the effect "Destroy target creature." targeting "Prodigal Pyromancer"
      And the stack resolves
      Then "Craw Wurm" was destroyed

  @cr:702.2f
  Rule: A second deathtouch adds nothing

    Scenario: One regeneration shield is enough against doubled deathtouch
      Given Alice controls "Craw Wurm"
      And Bob controls "Typhoid Rats"
      When Bob applies the effect "Target creature gains deathtouch until end of turn." targeting "Typhoid Rats"
      And Alice applies the effect "Regenerate target creature." targeting "Craw Wurm"
      And Alice attacks Bob with "Craw Wurm"
      And Bob blocks "Craw Wurm" with "Typhoid Rats"
      And combat damage is dealt
      Then "Craw Wurm" is on the battlefield
      And "Craw Wurm" has 0 damage
      And "Typhoid Rats" is in Bob's graveyard
