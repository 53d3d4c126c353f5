Feature: Krosan Grip

  @ruling:krosan-grip:c0e80410 @cr:702.61a @cr:702.61b
  Rule: Mana abilities still work under split second

    Scenario: Sol Ring is tapped in response but no spell is cast
      Given Bob controls "Sol Ring"
      And Alice has "Krosan Grip" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Krosan Grip" targeting "Sol Ring"
      And Bob taps "Sol Ring" for mana
      Then Bob's mana pool is {C}{C}
      And Bob cannot cast "Shock"

  @ruling:krosan-grip:046c024e @cr:702.61b @cr:116.2b
  Rule: Morphs can be turned up under split second

    Scenario: Pine Walker is unmasked in response
      Given Bob controls "Sol Ring" and "Pine Walker"
      And "Pine Walker" is face down
      And Alice has "Krosan Grip" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Krosan Grip" targeting "Sol Ring"
      And Bob turns "Pine Walker" face up
      Then "Pine Walker" is 5/5
      And "Krosan Grip" is on the stack

  @ruling:krosan-grip:5addedf7 @cr:702.61b
  Rule: Triggers still happen

    Scenario: Guttersnipe fires and resolves first
      Given Alice controls "Guttersnipe"
      And Bob controls "Sol Ring"
      And Alice has "Krosan Grip" in hand
      And Alice has unlimited mana
      When Alice casts "Krosan Grip" targeting "Sol Ring"
      And the top of the stack resolves
      Then Bob has 18 life
      And "Sol Ring" is on the battlefield

  @ruling:krosan-grip:a5f45278 @cr:702.61a
  Rule: What is already on the stack is unaffected

    Scenario: An earlier Bolt still resolves
      Given Bob controls "Sol Ring"
      And Bob has "Lightning Bolt" in hand
      And Alice has "Krosan Grip" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Lightning Bolt" targeting Alice
      And Alice casts and resolves "Krosan Grip" targeting "Sol Ring"
      Then Alice has 17 life
      And Bob has "Sol Ring" in graveyard

  @ruling:krosan-grip:1090d32e @cr:702.61a
  Rule: Once it is gone players may respond again

    Scenario: Bob counters the spell beneath it
      Given Bob controls "Sol Ring"
      And Alice has "Divination" and "Krosan Grip" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Divination"
      And Alice casts "Krosan Grip" targeting "Sol Ring"
      Then Bob cannot cast "Counterspell" targeting "Divination"
      When the top of the stack resolves
      And Bob casts and resolves "Counterspell" targeting "Divination"
      Then "Divination" was countered

  @ruling:krosan-grip:7865ca0c @cr:702.61a
  Rule: A trigger cannot cast a spell while it is on the stack

    Scenario: Sunbird's Invocation reveals Bears that cannot be cast
      Given Alice controls "Sunbird's Invocation"
      And Bob controls "Sol Ring"
      And the top of Alice's library is "Grizzly Bears"
      And Alice has "Krosan Grip" in hand
      And Alice has unlimited mana
      When Alice casts "Krosan Grip" targeting "Sol Ring"
      And the top of the stack resolves
      Then Alice cannot cast "Grizzly Bears"
      And "Grizzly Bears" was revealed
      And "Krosan Grip" is on the stack

    Scenario: Over Naturalize they can
      Given Alice controls "Sunbird's Invocation"
      And Bob controls "Sol Ring"
      And the top of Alice's library is "Grizzly Bears"
      And Alice has "Naturalize" in hand
      And Alice has unlimited mana
      When Alice casts "Naturalize" targeting "Sol Ring"
      And the top of the stack resolves
      Then Alice can cast "Grizzly Bears"
