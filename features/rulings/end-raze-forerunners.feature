Feature: End-Raze Forerunners

  @ruling:end-raze-forerunners:de596283 @cr:611.2c
  Rule: Later creatures get nothing

    Scenario: Only the earlier Bears grow
      Given Alice controls "Grizzly Bears"
      And Alice has "End-Raze Forerunners" and "Hill Giant" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "End-Raze Forerunners"
      And Alice casts and resolves "Hill Giant"
      Then "Grizzly Bears" is 4/4
      And "Hill Giant" is 3/3
