Feature: Skyclave Apparition

  @ruling:skyclave-apparition:f58557f8 @cr:202.3e
  Rule: X in a permanent's cost is zero

    Scenario: A big Endless One can be taken
      Given Bob controls "Endless One" with 6 +1/+1 counters
      And Alice has "Skyclave Apparition" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Skyclave Apparition"
      And Alice targets "Endless One"
      Then "Endless One" is in exile

  @ruling:skyclave-apparition:e4f60c18 @cr:113.7a
  Rule: The exile happens even if it has left

    Scenario: Killed in response
      Given Bob controls "Grizzly Bears"
      When "Skyclave Apparition" enters under Alice's control
      And Alice targets "Grizzly Bears"
      And Alice applies the effect "Destroy target creature." targeting "Skyclave Apparition"
      And the stack resolves
      Then "Grizzly Bears" is in exile

  @ruling:skyclave-apparition:c4f24c5d @cr:607.2a
  Rule: With nothing exiled yet there is no token

    Scenario: The leave trigger resolves first
      Given Bob controls "Grizzly Bears" and "Glorious Anthem"
      When "Skyclave Apparition" enters under Alice's control
      And Alice targets "Grizzly Bears"
      And Alice applies the effect "Destroy target creature." targeting "Skyclave Apparition"
      And the stack resolves
      Then Bob controls no tokens
      And "Skyclave Apparition" has triggered 2 times

  @ruling:skyclave-apparition:40a18da6 @cr:607.3
  Rule: Two exiled cards make one token of their total

    Scenario: Bears and Giant become a 6/6
      Given Alice controls "Panharmonicon"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Skyclave Apparition" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Skyclave Apparition"
      And Alice targets "Grizzly Bears"
      And Alice targets "Hill Giant"
      And Alice applies the effect "Destroy target creature." targeting "Skyclave Apparition"
      And the stack resolves
      Then Bob controls 1 6/6 Illusion token
