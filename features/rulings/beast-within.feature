Feature: Beast Within

  @ruling:beast-within:cf067f22 @cr:702.12b
  Rule: The Beast comes even when the permanent survives

    Scenario: An indestructible Myr stays and gains a companion
      Given Bob controls "Darksteel Myr"
      And Alice has "Beast Within" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Beast Within" targeting "Darksteel Myr"
      Then "Darksteel Myr" is on the battlefield
      And Bob controls 1 Beast token

  @ruling:beast-within:478c062c @cr:608.2b
  Rule: With its target gone, no Beast is made

    Scenario: Bouncing the Bears in response
      Given Bob controls "Grizzly Bears"
      And Alice has "Beast Within" in hand
      And Bob has "Unsummon" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Beast Within" targeting "Grizzly Bears"
      And Bob casts and resolves "Unsummon" targeting "Grizzly Bears"
      Then Alice has "Beast Within" in graveyard
      And Bob controls no tokens
      And Alice controls no tokens
