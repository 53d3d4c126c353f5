Feature: Manabarbs

  @ruling:manabarbs:a623bb11 @cr:615.10
  Rule: Each land is its own point of damage

    Scenario: Urza's Armor stops every one
      Given Alice controls "Manabarbs", "Urza's Armor" and 2 "Forest"
      When Alice taps 2 "Forest" for mana
      And the stack resolves
      Then Alice has 20 life
      And "Manabarbs" has triggered 2 times

  @ruling:manabarbs:0632e2f2 @cr:605.5a
  Rule: The trigger uses the stack

    Scenario: Stifle stops the damage
      Given Alice controls "Manabarbs" and "Forest"
      And Alice has "Stifle" in hand
      And Alice has unlimited mana
      When Alice taps "Forest" for mana
      And Alice casts and resolves "Stifle" targeting the triggered ability of "Manabarbs"
      Then Alice has 20 life
      And "Manabarbs" has triggered 1 time

  @ruling:manabarbs:3cd2649b @cr:603.2c
  Rule: Every land tapped is a separate trigger

    Scenario: Three lands, three triggers
      Given Alice controls "Manabarbs" and 3 "Forest"
      When Alice taps 3 "Forest" for mana
      Then the stack has 3 objects
      When the stack resolves
      Then Alice has 17 life

  @ruling:manabarbs:cf8f6e01 @cr:603.3
  Rule: Lands tapped while casting hurt before the spell resolves

    Scenario: Alice is at eighteen with the Bears still waiting
      Given Alice controls "Manabarbs" and 2 "Forest"
      And Alice has "Grizzly Bears" in hand
      When Alice casts "Grizzly Bears"
      And the top of the stack resolves
      And the top of the stack resolves
      Then Alice has 18 life
      And "Grizzly Bears" is on the stack

  @ruling:manabarbs:48a5f65b @cr:405.5
  Rule: Mana floated first lets an instant resolve ahead of the damage

    Scenario: Alice gains life in time to survive
      Given Alice has 1 life
      And Alice controls "Manabarbs" and 4 "Plains"
      And Alice has "Angel's Mercy" in hand
      When Alice taps 4 "Plains" for mana
      And Alice casts and resolves "Angel's Mercy"
      Then Alice has 4 life
      And the game is not over
