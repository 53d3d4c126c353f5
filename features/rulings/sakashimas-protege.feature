Feature: Sakashima's Protege

  @ruling:sakashimas-protege:de2d3d7d @cr:702.85a
  Rule: What it cascades into can be copied

    Scenario: Two Giants
      Given the top of Alice's library is "Hill Giant"
      And Alice has "Sakashima's Protege" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sakashima's Protege"
      And Alice casts "Hill Giant"
      And Alice copies "Hill Giant"
      Then Alice controls 2 creatures named "Hill Giant"

  @ruling:sakashimas-protege:44c913f7 @cr:707.2
  Rule: Pumps are not copied

    Scenario: It is a plain 2/2
      When "Grizzly Bears" enters under Alice's control
      And Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Grizzly Bears"
      And "Sakashima's Protege" enters under Alice's control
      And Alice copies "Grizzly Bears"
      Then "Sakashima's Protege" is 2/2

  @ruling:sakashimas-protege:8472678c @cr:306.5b
  Rule: A copied planeswalker starts at printed loyalty

    Scenario: Bob's grown Jace gives a fresh one
      When "Jace Beleren" enters under Bob's control
      And Alice applies the effect "Proliferate."
      And Alice chooses "Jace Beleren"
      And "Sakashima's Protege" enters under Alice's control
      And Alice copies "Jace Beleren"
      Then "Sakashima's Protege" has 3 loyalty
      And "Jace Beleren" has 4 loyalty

  @ruling:sakashimas-protege:575b3814 @cr:107.3m
  Rule: A copied X is zero

    Scenario: As Endless One it has no counters
      Given Alice controls "Glorious Anthem"
      And Alice has "Endless One" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Endless One" with X=4
      And "Sakashima's Protege" enters under Alice's control
      And Alice copies "Endless One"
      Then "Sakashima's Protege" is 1/1

  @ruling:sakashimas-protege:ab80305c @cr:707.3
  Rule: Copying a copy gives the original

    Scenario: A new Clone of an old Giant passes the Giant on
      Given Bob controls "Hill Giant"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Hill Giant"
      And "Sakashima's Protege" enters under Alice's control
      And Alice copies "Clone"
      Then "Sakashima's Protege" is named "Hill Giant" and 3/3

  @ruling:sakashimas-protege:9da89f74 @cr:707.2
  Rule: Copying a token does not make it a token

    Scenario: It is a Treasure card
      When Alice applies the effect "Create a Treasure token."
      And "Sakashima's Protege" enters under Alice's control
      And Alice copies the "Treasure" token
      Then "Sakashima's Protege" is a Treasure
      And "Sakashima's Protege" is not a token

  @ruling:sakashimas-protege:bf450bcb @cr:707.5
  Rule: The copied entry abilities work

    Scenario: As Elvish Visionary it draws again
      Given Alice has "Elvish Visionary" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Elvish Visionary"
      And "Sakashima's Protege" enters under Alice's control
      And Alice copies "Elvish Visionary"
      And the stack resolves
      Then Alice has 2 cards in hand

  @ruling:sakashimas-protege:5d06f032 @cr:614.12a
  Rule: It cannot copy a creature entering with it

    Scenario: Only the earlier creature is on offer
      When "Grizzly Bears" enters under Alice's control
      And "Sakashima's Protege" and "Hill Giant" enter together under Alice's control
      Then Alice cannot copy "Hill Giant"
      And Alice can copy "Grizzly Bears"
