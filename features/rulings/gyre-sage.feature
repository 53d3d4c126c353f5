Feature: Gyre Sage

  @ruling:gyre-sage:ba40fd31 @cr:605.3b
  Rule: Its mana comes at once

    Scenario: Two counters give two green with no stack
      Given Alice controls "Gyre Sage" with 2 +1/+1 counters
      When Alice taps "Gyre Sage" for mana
      Then Alice's mana pool is {G}{G}
      And the stack is empty

  @ruling:gyre-sage:1c9e3823 @cr:702.100a @cr:603.4
  Rule: Evolve compares again on resolution

    Scenario: Giant Growth in response wastes the trigger
      Given Alice controls "Gyre Sage"
      And Alice has "Grizzly Bears" and "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And the top of the stack resolves
      And Alice casts and resolves "Giant Growth" targeting "Gyre Sage"
      Then "Gyre Sage" has triggered 1 time
      And "Gyre Sage" has no counters

  @ruling:gyre-sage:4a027db4 @cr:702.100a
  Rule: Power is set against power and toughness against toughness

    Scenario: A 2/1 evolves a 1/2
      Given Alice controls "Gyre Sage"
      And Alice has "Savannah Lions" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Savannah Lions"
      Then "Gyre Sage" has 1 +1/+1 counter

  @ruling:gyre-sage:93fe63b7 @cr:702.100a @cr:603.4
  Rule: Nothing greater, no trigger

    Scenario: Ornithopter does not trigger it but Bears do
      Given Alice controls "Gyre Sage"
      And Alice has "Ornithopter" and "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ornithopter"
      Then "Gyre Sage" has not triggered
      When Alice casts and resolves "Grizzly Bears"
      Then "Gyre Sage" has 1 +1/+1 counter

  @ruling:gyre-sage:62ed7159 @cr:702.100a @cr:122.6
  Rule: Counters it enters with count

    Scenario: Endless One for two evolves it
      Given Alice controls "Gyre Sage"
      And Alice has "Endless One" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Endless One" with X=2
      Then "Gyre Sage" has 1 +1/+1 counter

  @ruling:gyre-sage:fdf43595 @cr:702.100a @cr:603.4
  Rule: Each evolve trigger compares sizes again as it resolves

    Scenario: Two Bears trigger it twice, and the second trigger finds it big enough
      Given Alice controls "Gyre Sage"
      When "Grizzly Bears" and "Runeclaw Bear" enter together under Alice's control
      And the stack resolves
      Then "Gyre Sage" has triggered 2 times
      And "Gyre Sage" has 1 +1/+1 counter

    Scenario: Two Wurms give two counters
      Given Alice controls "Gyre Sage"
      When "Craw Wurm" and "Spined Wurm" enter together under Alice's control
      And the stack resolves
      Then "Gyre Sage" has 2 +1/+1 counters
