Feature: Esper Sentinel

  @ruling:esper-sentinel:9308e1ed
  Rule: A spell cast before the Sentinel arrived was still the first

    Scenario: Bob's second Shock draws nothing
      Given Bob has "Shock" and "Lightning Bolt" in hand
      And Alice has "Esper Sentinel" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts and resolves "Shock" targeting Alice
      And Alice casts and resolves "Esper Sentinel"
      And Bob casts and resolves "Lightning Bolt" targeting Alice
      Then "Esper Sentinel" has not triggered
      And Alice has 15 life

    Scenario: With no earlier spell the Bolt triggers it
      Given Alice has "Esper Sentinel" in hand
      And Bob has "Lightning Bolt" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Esper Sentinel"
      And Bob casts "Lightning Bolt" targeting Alice
      Then "Esper Sentinel" has triggered 1 time

  @ruling:esper-sentinel:3a2dbe99 @cr:608.2h
  Rule: The tax is the power on resolution

    Scenario: Giant Growth in response raises the tax to four
      Given Alice controls "Esper Sentinel"
      And Bob's mana pool is {R}{R}{R}{R}{R}
      And Alice has unlimited mana
      And Bob has "Shock" in hand
      And Alice has "Giant Growth" in hand
      When Bob casts "Shock" targeting Alice
      And Alice casts and resolves "Giant Growth" targeting "Esper Sentinel"
      And Bob pays
      Then Bob's mana pool is empty
      And Alice has no cards in hand

  @ruling:esper-sentinel:03aedc44 @cr:107.1b
  Rule: With negative power the tax is zero and may still be refused

    Scenario: Bob refuses to pay nothing and Alice draws
      Given Alice controls "Esper Sentinel"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Alice applies the effect "Target creature gets -3/-0 until end of turn." targeting "Esper Sentinel"
      And Bob casts and resolves "Shock" targeting Alice
      And Bob declines
      Then Alice has 1 card in hand
