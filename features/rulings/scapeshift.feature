Feature: Scapeshift

  @ruling:scapeshift:0f1b2a0c
  Rule: The sacrifice is part of the effect

    Scenario: Countered, it costs no lands
      Given Alice controls 2 "Forest"
      And Alice has "Scapeshift" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Scapeshift"
      And Bob casts and resolves "Counterspell" targeting "Scapeshift"
      Then Alice controls 2 lands
      And "Scapeshift" is in Alice's graveyard

    Scenario: Resolved, it trades them
      Given Alice controls "Forest"
      And the top of Alice's library is "Island"
      And Alice has "Scapeshift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Scapeshift"
      And Alice sacrifices "Forest"
      And Alice chooses "Island"
      Then "Forest" is in Alice's graveyard
      And "Island" is tapped
