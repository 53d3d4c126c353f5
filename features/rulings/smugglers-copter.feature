Feature: Smuggler's Copter

  @ruling:smugglers-copter:4ba2d6b8 @cr:702.122a @cr:302.6
  Rule: A creature that has just arrived can crew

    Scenario: New Bears crew it, and tapped ones cannot
      Given Alice controls "Smuggler's Copter"
      And Alice controls "Hill Giant" tapped
      Then Alice cannot activate "Smuggler's Copter"
      When "Grizzly Bears" enters under Alice's control
      And Alice activates and resolves "Smuggler's Copter" tapping "Grizzly Bears"
      Then "Smuggler's Copter" is a creature

  @ruling:smugglers-copter:2ed92bf0 @cr:301.7a @cr:301.7b
  Rule: Its printed size applies only once it is a creature

    Scenario: Crewed, it is 3/3
      Given Alice controls "Smuggler's Copter" and "Grizzly Bears"
      Then "Smuggler's Copter" is not a creature
      When Alice activates and resolves "Smuggler's Copter" tapping "Grizzly Bears"
      Then "Smuggler's Copter" is a 3/3 creature
