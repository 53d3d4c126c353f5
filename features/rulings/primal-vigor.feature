Feature: Primal Vigor

  @ruling:primal-vigor:73e3800c
  Rule: It doubles for every player

    Scenario: Bob gets four Soldiers
      Given Alice controls "Primal Vigor"
      And Bob has "Raise the Alarm" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Raise the Alarm"
      Then Bob controls 4 Soldier tokens

  @ruling:primal-vigor:67afbd14 @cr:122.6
  Rule: Entry counters are doubled

    Scenario: Three become six
      Given Alice controls "Primal Vigor"
      And Alice has "Endless One" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Endless One" with X=3
      Then "Endless One" has 6 +1/+1 counters

  @ruling:primal-vigor:28cfc856 @cr:614.5
  Rule: Two copies quadruple

    Scenario: Raise the Alarm makes eight
      Given Alice controls "Primal Vigor"
      And Bob controls "Primal Vigor"
      And Alice has "Raise the Alarm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Raise the Alarm"
      Then Alice controls 8 Soldier tokens
