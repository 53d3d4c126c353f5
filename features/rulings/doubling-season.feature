Feature: Doubling Season

  @ruling:doubling-season:3e45334c @cr:122.6 @cr:614.16
  Rule: Counters a permanent enters with are doubled

    Scenario: Endless One for two has four
      Given Alice controls "Doubling Season"
      And Alice has "Endless One" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Endless One" with X=2
      Then "Endless One" has 4 +1/+1 counters

  @ruling:doubling-season:e99719c9 @cr:306.5b @cr:614.16
  Rule: Starting loyalty doubles but loyalty costs do not

    Scenario: Jace enters at six and goes to eight
      Given Alice controls "Doubling Season"
      And Alice has "Jace Beleren" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Jace Beleren"
      Then "Jace Beleren" has 6 loyalty
      When Alice activates and resolves the "+2" ability of "Jace Beleren"
      Then "Jace Beleren" has 8 loyalty

  @ruling:doubling-season:9fb8370f @cr:614.5
  Rule: Two Seasons quadruple

    Scenario: Raise the Alarm makes eight
      Given Alice controls 2 "Doubling Season"
      And Alice has "Raise the Alarm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Raise the Alarm"
      Then Alice controls 8 Soldier tokens
