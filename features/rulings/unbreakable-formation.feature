Feature: Unbreakable Formation

  @ruling:unbreakable-formation:d2cf5fd7 @cr:611.2c
  Rule: Later arrivals get nothing

    Scenario: Only the earlier creature is protected
      Given Alice controls "Grizzly Bears"
      And Alice has "Unbreakable Formation" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Unbreakable Formation"
      And "Hill Giant" enters under Alice's control
      Then "Grizzly Bears" has indestructible, vigilance and 1 +1/+1 counter
      And "Hill Giant" does not have indestructible

  @ruling:unbreakable-formation:ea2ff3df
  Rule: Addendum happens on resolution

    Scenario: No counter appears while it waits
      Given Alice controls "Grizzly Bears"
      And Alice has "Unbreakable Formation" in hand
      And Alice has unlimited mana
      When Alice casts "Unbreakable Formation"
      Then "Grizzly Bears" has no +1/+1 counters
      When the stack resolves
      Then "Grizzly Bears" has 1 +1/+1 counter

  @ruling:unbreakable-formation:01143885 @cr:707.10
  Rule: A copy was not cast, so it has no addendum

    Scenario: Original and copy give one counter
      Given Alice controls "Grizzly Bears"
      And Alice has "Unbreakable Formation" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Unbreakable Formation"
      And Alice casts and resolves "Twincast" targeting "Unbreakable Formation"
      Then "Grizzly Bears" has 1 +1/+1 counter
