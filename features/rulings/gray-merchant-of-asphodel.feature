Feature: Gray Merchant of Asphodel

  @ruling:gray-merchant-of-asphodel:802f977f @cr:700.5
  Rule: Generic mana adds no devotion

    Scenario: With Sol Ring beside it the drain is two
      Given Alice controls "Sol Ring"
      And Alice has "Gray Merchant of Asphodel" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Gray Merchant of Asphodel"
      Then Bob has 18 life
      And Alice has 22 life

  @ruling:gray-merchant-of-asphodel:6bea7854 @cr:700.5 @cr:303.4e
  Rule: Your Aura on their creature counts for you

    Scenario: Dead Weight on Bob's Giant adds one
      Given Bob controls "Hill Giant"
      And Alice controls "Dead Weight" attached to "Hill Giant"
      And Alice has "Gray Merchant of Asphodel" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Gray Merchant of Asphodel"
      Then Bob has 17 life

  @ruling:gray-merchant-of-asphodel:8ee31755
  Rule: The gain is the total lost

    Scenario: Two opponents give four life
      Given the players are Alice, Bob and Carol
      And Alice has "Gray Merchant of Asphodel" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Gray Merchant of Asphodel"
      Then Bob has 18 life
      And Carol has 18 life
      And Alice has 24 life
