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

  @ruling:smugglers-copter:841b8693 @cr:205.3g
  Rule: Crewed, it has no creature type

    Scenario: Coat of Arms finds nothing shared between two Copters
      Given Alice controls "Smuggler's Copter" called "one"
      And Alice controls "Smuggler's Copter" called "two"
      And Alice controls "Grizzly Bears", "Hill Giant" and "Coat of Arms"
      When Alice activates and resolves "one" tapping "Grizzly Bears"
      And Alice activates and resolves "two" tapping "Hill Giant"
      Then "one" is 3/3
      And "one" has the type line "Artifact Creature — Vehicle"

  @ruling:smugglers-copter:6e659efd @cr:702.122a
  Rule: More creatures than needed may crew

    Scenario: Both the Bears and the Giant tap for crew 1
      Given Alice controls "Smuggler's Copter", "Grizzly Bears" and "Hill Giant"
      When Alice activates and resolves "Smuggler's Copter" tapping "Grizzly Bears" and "Hill Giant"
      Then Alice controls 2 tapped creatures
      And "Smuggler's Copter" is a creature
