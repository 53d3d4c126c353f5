Feature: Hardened Scales

  @ruling:hardened-scales:96e1e7ec @cr:122.6
  Rule: Counters a creature enters with are increased

    Scenario: Endless One for two has three
      Given Alice controls "Hardened Scales"
      And Alice has "Endless One" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Endless One" with X=2
      Then "Endless One" has 3 +1/+1 counters

  @ruling:hardened-scales:a004aebe @cr:614.5
  Rule: Each copy adds one

    Scenario: Two Scales turn one counter into three
      Given Alice controls 2 "Hardened Scales" and "Grizzly Bears"
      And Alice has "Battlegrowth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Battlegrowth" targeting "Grizzly Bears"
      Then "Grizzly Bears" has 3 +1/+1 counters
