Feature: Temur Ascendancy

  @ruling:temur-ascendancy:825029d1 @cr:603.6b
  Rule: Static bonuses count at entry

    Scenario: Hill Giant under an anthem draws
      Given Alice controls "Temur Ascendancy" and "Glorious Anthem"
      And Alice has "Hill Giant" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Hill Giant"
      And Alice chooses yes
      Then Alice has 1 card in hand
      And "Temur Ascendancy" has triggered 1 time

  @ruling:temur-ascendancy:ea7128ec @cr:603.2
  Rule: Shrinking the creature afterwards changes nothing

    Scenario: The Wurm is weakened in response
      Given Alice controls "Temur Ascendancy"
      When "Craw Wurm" enters under Alice's control
      And Alice applies the effect "Target creature gets -5/-0 until end of turn." targeting "Craw Wurm"
      And the stack resolves
      And Alice chooses yes
      Then Alice has 1 card in hand

  @ruling:temur-ascendancy:413210c9 @cr:506.4a
  Rule: Losing it stops new attacks but not ones under way

    Scenario: The Bears keep attacking
      Given Alice controls "Temur Ascendancy"
      And Alice controls "Grizzly Bears" summoning sick
      When Alice attacks Bob with "Grizzly Bears"
      And Alice applies the effect "Destroy target permanent." targeting "Temur Ascendancy"
      And combat damage is dealt
      Then Bob has 18 life
      And "Grizzly Bears" does not have haste
