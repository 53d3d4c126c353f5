Feature: Temur Battle Rage

  @ruling:temur-battle-rage:3fd33e76 @cr:608.2h
  Rule: Ferocious is checked once, on resolution

    Scenario: Trample outlasts the Wurm
      Given Alice controls "Grizzly Bears" and "Craw Wurm"
      And Alice has "Temur Battle Rage" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Temur Battle Rage" targeting "Grizzly Bears"
      And Alice applies the effect "Destroy target creature." targeting "Craw Wurm"
      Then "Grizzly Bears" has trample and double strike
