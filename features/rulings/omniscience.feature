Feature: Omniscience

  @ruling:omniscience:8f7b60a0 @cr:601.3
  Rule: Normal timing applies

    Scenario: Free Bears wait for the main phase
      Given it is Alice's draw step
      And Alice controls "Omniscience"
      And Alice has "Grizzly Bears" in hand
      Then Alice cannot cast "Grizzly Bears" using "Omniscience"
      When the game moves to the first main phase
      And Alice casts and resolves "Grizzly Bears" using "Omniscience"
      Then "Grizzly Bears" is on the battlefield

  @ruling:omniscience:5f282f4f @cr:118.9d
  Rule: Additional costs are still paid

    Scenario: A free Burst Lightning is kicked for four lands
      Given Alice controls "Omniscience" and 4 "Forest"
      And Alice has "Burst Lightning" in hand
      When Alice casts and resolves "Burst Lightning" using "Omniscience" kicked targeting Bob
      Then Bob has 16 life
      And Alice controls 4 tapped lands

  @ruling:omniscience:2d4e351d @cr:117.3b
  Rule: Its caster acts first once it resolves

    Scenario: A free Wurm follows at once
      Given Alice controls 10 "Island"
      And Alice has "Omniscience" and "Craw Wurm" in hand
      When Alice casts and resolves "Omniscience"
      Then Alice has priority
      When Alice casts and resolves "Craw Wurm" using "Omniscience"
      Then "Craw Wurm" is on the battlefield
