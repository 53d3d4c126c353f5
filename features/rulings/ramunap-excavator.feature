Feature: Ramunap Excavator

  @ruling:ramunap-excavator:2de74e7e @cr:305.2
  Rule: It grants no extra land drop

    Scenario: The second land stays in the graveyard
      Given Alice controls "Ramunap Excavator"
      And Alice has "Forest" and "Island" in graveyard
      When Alice plays "Forest"
      Then "Forest" is on the battlefield
      And Alice cannot play "Island"

  @ruling:ramunap-excavator:fb719dde @cr:702.29a
  Rule: It does not let a land be cycled from the graveyard

    Scenario: Tranquil Thicket can only be played
      Given Alice controls "Ramunap Excavator"
      And Alice has "Tranquil Thicket" in graveyard
      And Alice has unlimited mana
      Then Alice cannot activate the "cycling" ability of "Tranquil Thicket"
      When Alice plays "Tranquil Thicket"
      Then "Tranquil Thicket" is on the battlefield
