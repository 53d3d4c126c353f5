Feature: Clone

  @ruling:clone:c8774f4e @cr:707.3
  Rule: A copy is copied as what it imitates

    Scenario: A Clone of a Clone is a Giant
      Given Bob controls "Hill Giant"
      And Alice has "Clone" called "early" in hand
      And Alice has "Clone" called "late" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "early"
      And Alice copies "Hill Giant"
      And Alice casts and resolves "late"
      And Alice copies "early"
      Then "late" is 3/3 and named "Hill Giant"

  @ruling:clone:ae80554c @cr:707.2
  Rule: Copying a token does not make it one

    Scenario: It is a nontoken Soldier
      Given Bob controls 1 1/1 white Soldier creature token
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies the "Soldier" token
      Then "Clone" is a 1/1 Soldier
      And "Clone" is not a token

  @ruling:clone:3948a64f @cr:707.5
  Rule: The copied entry abilities work

    Scenario: A cloned Visionary draws
      Given Bob controls "Elvish Visionary"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Elvish Visionary"
      Then Alice has 1 card in hand
      And "Clone" is on the battlefield

    Scenario: A cloned Spike Feeder enters with its counters
      Given Bob controls "Spike Feeder" with 1 +1/+1 counter
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Spike Feeder"
      Then "Clone" has 2 +1/+1 counters

  @ruling:clone:7f0f69bc @cr:107.3g
  Rule: X is zero for the copy

    Scenario: Under an anthem a cloned Endless One is a 1/1
      Given Alice controls "Glorious Anthem"
      And Bob controls "Endless One" with 3 +1/+1 counters
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Endless One"
      Then "Clone" is 1/1 and named "Endless One"
      And "Clone" has no counters

  @ruling:clone:2e840021 @cr:707.2
  Rule: Only printed values are copied

    Scenario: Tapped, enchanted Bears give a fresh 2/2
      Given Bob controls "Grizzly Bears" tapped with 1 +1/+1 counter
      And Bob controls "Holy Strength" attached to "Grizzly Bears"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Grizzly Bears"
      Then "Clone" is 2/2 and untapped

  @ruling:clone:7cae6a6f @cr:614.12a
  Rule: It cannot copy a creature entering with it

    Scenario: Only the Giant already there is offered
      Given Bob controls "Hill Giant"
      When "Clone" and "Grizzly Bears" enter together under Alice's control
      Then Alice cannot copy "Grizzly Bears"
      And Alice can copy "Hill Giant"

  @ruling:clone:4fced09d @cr:704.5f
  Rule: It may copy nothing

    Scenario: Passing over the Bears it dies
      Given Bob controls "Grizzly Bears"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies nothing
      Then "Clone" died

  @ruling:clone:8e95fecb @cr:115.10
  Rule: The choice does not target

    Scenario: It copies a hexproof creature
      Given Bob controls "Gladecover Scout"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Gladecover Scout"
      Then "Clone" is 1/1 and named "Gladecover Scout"
