Feature: Branching Evolution

  @ruling:branching-evolution:fb7fb737 @cr:122.6
  Rule: Entering counters are doubled

    Scenario: Endless One for three has six
      Given Alice controls "Branching Evolution"
      And Alice has "Endless One" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Endless One" with X=3
      Then "Endless One" has 6 +1/+1 counters

  @ruling:branching-evolution:ea88bd6d @cr:614.5
  Rule: Two of them quadruple

    Scenario: One counter becomes four
      Given Alice controls 2 "Branching Evolution" and "Grizzly Bears"
      And Alice has "Battlegrowth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Battlegrowth" targeting "Grizzly Bears"
      Then "Grizzly Bears" has 4 +1/+1 counters

  @ruling:branching-evolution:e6c3aac0 @cr:616.1
  Rule: The creature's controller orders the modifiers

    Scenario: Scales first gives four
      Given Alice controls "Branching Evolution", "Hardened Scales" and "Grizzly Bears"
      And Bob has "Battlegrowth" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Battlegrowth" targeting "Grizzly Bears"
      And Alice applies "Hardened Scales" first
      Then "Grizzly Bears" has 4 +1/+1 counters

    Scenario: Doubling first gives three
      Given Alice controls "Branching Evolution", "Hardened Scales" and "Grizzly Bears"
      And Bob has "Battlegrowth" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Battlegrowth" targeting "Grizzly Bears"
      And Alice applies "Branching Evolution" first
      Then "Grizzly Bears" has 3 +1/+1 counters
