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

  @ruling:smugglers-copter:9fc5606e @cr:707.2
  Rule: A copy of a crewed Vehicle is not a creature

    Scenario: Clone copies the crewed Copter
      Given Alice controls "Smuggler's Copter" and "Grizzly Bears"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Smuggler's Copter" tapping "Grizzly Bears"
      And Alice casts and resolves "Clone"
      And Alice copies "Smuggler's Copter"
      Then "Smuggler's Copter" is a creature
      And "Clone" is a noncreature Vehicle artifact and on the battlefield

  @ruling:smugglers-copter:c31640b3 @cr:302.6 @cr:702.122a
  Rule: Once crewed it is an artifact creature like any other

    Scenario: Cast this turn, it cannot attack
      Given Alice controls "Grizzly Bears"
      And Alice has "Smuggler's Copter" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Smuggler's Copter"
      And Alice activates and resolves "Smuggler's Copter" tapping "Grizzly Bears"
      Then Alice cannot attack Bob with "Smuggler's Copter" because of rule 302.6

    Scenario: It can block while untapped
      Given it is Bob's turn
      And Alice controls "Smuggler's Copter" and "Grizzly Bears"
      And Bob controls "Hill Giant"
      When Bob attacks Alice with "Hill Giant"
      And Alice activates and resolves "Smuggler's Copter" tapping "Grizzly Bears"
      Then Alice can block "Hill Giant" with "Smuggler's Copter"
      When Bob applies the effect "Tap target creature." targeting "Smuggler's Copter"
      Then Alice cannot block "Hill Giant" with "Smuggler's Copter"

    Scenario: It can crew another Vehicle
      Given Alice controls "Smuggler's Copter", "Grizzly Bears" and "Sky Skiff"
      When Alice activates and resolves "Smuggler's Copter" tapping "Grizzly Bears"
      And Alice activates and resolves "Sky Skiff" tapping "Smuggler's Copter"
      Then "Sky Skiff" is a creature
      And "Smuggler's Copter" is tapped

  @ruling:smugglers-copter:54d406b1 @cr:613.4b
  Rule: An effect that animates it with a size overrides the printed size

    Scenario: Ensouled, it is 5/5 even when crewed
      Given Alice controls "Smuggler's Copter" and "Grizzly Bears"
      And Alice has "Ensoul Artifact" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ensoul Artifact" targeting "Smuggler's Copter"
      Then "Smuggler's Copter" is 5/5
      When Alice activates and resolves "Smuggler's Copter" tapping "Grizzly Bears"
      Then "Smuggler's Copter" is 5/5
