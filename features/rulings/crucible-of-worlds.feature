Feature: Crucible of Worlds

  @ruling:crucible-of-worlds:ec93c509 @cr:305.2
  Rule: The usual land limit applies

    Scenario: One land from the graveyard and no second
      Given Alice controls "Crucible of Worlds"
      And Alice has "Forest" and "Island" in graveyard
      When Alice plays "Forest"
      Then "Forest" is on the battlefield
      And Alice cannot play "Island"

  @ruling:crucible-of-worlds:bcf80128 @cr:702.29a
  Rule: It does not let lands be cycled from the graveyard

    Scenario: Tranquil Thicket can be played but not cycled
      Given Alice controls "Crucible of Worlds"
      And Alice has "Tranquil Thicket" in graveyard
      And Alice has unlimited mana
      Then Alice can play "Tranquil Thicket"
      And Alice cannot activate the "cycling" ability of "Tranquil Thicket"
