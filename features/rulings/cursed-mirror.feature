Feature: Cursed Mirror

  @ruling:cursed-mirror:44113191 @cr:707.5
  Rule: The copied entry abilities work

    Scenario: A mirrored Visionary draws
      Given Bob controls "Elvish Visionary"
      And Alice has "Cursed Mirror" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cursed Mirror"
      And Alice copies "Elvish Visionary"
      Then Alice has 1 card in hand
      And "Cursed Mirror" is named "Elvish Visionary" and on the battlefield

  @ruling:cursed-mirror:3a103180 @cr:707.2
  Rule: It lacks its mana ability while it is a copy

    Scenario: As Bears it cannot tap for red
      Given Bob controls "Grizzly Bears"
      And Alice has "Cursed Mirror" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cursed Mirror"
      And Alice copies "Grizzly Bears"
      Then "Cursed Mirror" is 2/2
      And "Cursed Mirror" could produce no mana

  @ruling:cursed-mirror:702eb542 @cr:707.2 @cr:707.9a
  Rule: A copy of it outlasts the turn

    Scenario: Clone stays hasty Bears
      Given Bob controls "Grizzly Bears"
      And Alice has "Cursed Mirror" and "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cursed Mirror"
      And Alice copies "Grizzly Bears"
      And Alice casts and resolves "Clone"
      And Alice copies "Cursed Mirror"
      And the turn ends
      Then "Cursed Mirror" is not a creature
      And "Clone" is 2/2
      And "Clone" has haste

  @ruling:cursed-mirror:a8cbf806 @cr:707.2
  Rule: Only printed values are copied

    Scenario: Counters and tapped status stay behind
      Given Bob controls "Grizzly Bears" tapped with 2 +1/+1 counters
      And Alice has "Cursed Mirror" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cursed Mirror"
      And Alice copies "Grizzly Bears"
      Then "Cursed Mirror" is 2/2 and untapped

  @ruling:cursed-mirror:d4f9603f @cr:707.3
  Rule: Copying a copy gives what that one imitates

    Scenario: Through a Clone it becomes a Giant
      Given Bob controls "Hill Giant"
      And Alice has "Clone" and "Cursed Mirror" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Hill Giant"
      And Alice casts and resolves "Cursed Mirror"
      And Alice copies "Clone"
      Then "Cursed Mirror" is 3/3 and named "Hill Giant"

  @ruling:cursed-mirror:382e8e3e @cr:707.2
  Rule: Copying a token does not make it one

    Scenario: It is a nontoken Soldier
      Given Bob controls 1 1/1 white Soldier creature token
      And Alice has "Cursed Mirror" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cursed Mirror"
      And Alice copies the "Soldier" token
      Then "Cursed Mirror" is 1/1 and white
      And "Cursed Mirror" is not a token

  @ruling:cursed-mirror:9a46962e @cr:614.12a
  Rule: It cannot copy a creature entering with it

    Scenario: Only the Giant already there is offered
      Given Bob controls "Hill Giant"
      When "Cursed Mirror" and "Grizzly Bears" enter together under Alice's control
      Then Alice cannot copy "Grizzly Bears"
      And Alice can copy "Hill Giant"
