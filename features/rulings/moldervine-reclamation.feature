Feature: Moldervine Reclamation

  @ruling:moldervine-reclamation:e37f32ad @cr:603.10a
  Rule: It sees creatures that die as it goes

    Scenario: Planar Cleansing draws two
      Given Alice controls "Moldervine Reclamation", "Grizzly Bears" and "Hill Giant"
      And Alice has "Planar Cleansing" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Planar Cleansing"
      Then Alice has 2 cards in hand
      And Alice has 22 life

  @ruling:moldervine-reclamation:2bd67f98 @cr:704.3
  Rule: Its life comes too late for a simultaneous loss

    Scenario: Earthquake kills Alice and her Bears
      Given Alice has 3 life
      And Alice controls "Moldervine Reclamation", "Grizzly Bears" and "Llanowar Elves"
      And Alice has "Earthquake" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Destroy target creature." targeting "Llanowar Elves"
      And the stack resolves
      And Alice casts and resolves "Earthquake" with X=4
      Then Alice has lost the game
      And Alice has 1 card in hand
