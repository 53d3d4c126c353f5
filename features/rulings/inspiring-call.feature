Feature: Inspiring Call

  @ruling:inspiring-call:83955dc7 @cr:611.2c
  Rule: Losing the counters does not lose indestructible

    Scenario: The Bears stay indestructible without their counter
      Given Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice has "Inspiring Call" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Inspiring Call"
      And Alice applies the effect "Put a -1/-1 counter on target creature." targeting "Grizzly Bears"
      Then "Grizzly Bears" has no counters and indestructible

  @ruling:inspiring-call:0ed48699 @cr:611.2c
  Rule: Counters gained later do not earn it

    Scenario: The Giant's late counter does nothing
      Given Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice controls "Hill Giant"
      And Alice has "Inspiring Call" and "Battlegrowth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Inspiring Call"
      And Alice casts and resolves "Battlegrowth" targeting "Hill Giant"
      Then "Grizzly Bears" has indestructible
      And "Hill Giant" does not have indestructible
