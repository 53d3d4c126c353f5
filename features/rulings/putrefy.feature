Feature: Putrefy

  @ruling:putrefy:1b1bd878 @cr:608.2b
  Rule: The target may switch from one allowed type to the other

    Scenario: A creature that becomes a plain artifact is still destroyed
      Given Bob controls "Grizzly Bears"
      And Alice has "Putrefy" in hand
      And Alice has unlimited mana
      When Alice casts "Putrefy" targeting "Grizzly Bears"
      And Alice applies the effect "Target creature becomes an artifact until end of turn." targeting "Grizzly Bears"
      Then "Grizzly Bears" is a noncreature artifact
      When the stack resolves
      Then "Grizzly Bears" is in Bob's graveyard
