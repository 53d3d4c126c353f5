Feature: Victimize

  @ruling:victimize:a59a35a2 @cr:601.2c
  Rule: It needs two targets

    Scenario: It becomes castable only with a second creature card
      Given Alice controls "Llanowar Elves" and "Hill Giant"
      And Alice has "Grizzly Bears" in graveyard
      And Alice has "Victimize" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Victimize"
      When Alice applies the effect "Destroy target creature." targeting "Hill Giant"
      Then Alice can cast "Victimize" targeting "Grizzly Bears" and "Hill Giant"

  @ruling:victimize:8da4f48f @cr:608.2b
  Rule: One surviving target is enough, none is not

    Scenario: The remaining card returns
      Given Alice controls "Llanowar Elves"
      And Alice has "Grizzly Bears" and "Hill Giant" in graveyard
      And Alice has "Victimize" in hand
      And Alice has unlimited mana
      When Alice casts "Victimize" targeting "Grizzly Bears" and "Hill Giant"
      And Alice applies the effect "Exile target card from a graveyard." targeting "Grizzly Bears"
      And the stack resolves
      Then "Llanowar Elves" is in Alice's graveyard
      And "Hill Giant" is on the battlefield and tapped

    Scenario: With both gone nothing is sacrificed
      Given Alice controls "Llanowar Elves"
      And Alice has "Grizzly Bears" and "Hill Giant" in graveyard
      And Alice has "Victimize" in hand
      And Alice has unlimited mana
      When Alice casts "Victimize" targeting "Grizzly Bears" and "Hill Giant"
      And Alice applies the effect "Exile target card from a graveyard." targeting "Grizzly Bears"
      And Alice applies the effect "Exile target card from a graveyard." targeting "Hill Giant"
      And the stack resolves
      Then "Llanowar Elves" is on the battlefield
      And "Victimize" is in Alice's graveyard

  @ruling:victimize:89a77ab2 @cr:608.2d
  Rule: The sacrifice is chosen on resolution and cannot be a target

    Scenario: The Elves are still in play while it waits
      Given Alice controls "Llanowar Elves" and "Ornithopter"
      And Alice has "Grizzly Bears" and "Hill Giant" in graveyard
      And Alice has "Victimize" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Victimize" targeting "Llanowar Elves" and "Grizzly Bears"
      When Alice casts "Victimize" targeting "Grizzly Bears" and "Hill Giant"
      Then Alice controls 2 creatures
      When the stack resolves
      And Alice sacrifices "Llanowar Elves"
      Then "Llanowar Elves" is in Alice's graveyard
      And Alice controls "Grizzly Bears" and "Hill Giant"

  @ruling:victimize:176e7b12
  Rule: The sacrifice is not optional

    Scenario: The only creature goes with no question asked
      Given Alice controls "Llanowar Elves"
      And Alice has "Grizzly Bears" and "Hill Giant" in graveyard
      And Alice has "Victimize" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Victimize" targeting "Grizzly Bears" and "Hill Giant"
      Then "Llanowar Elves" was sacrificed
      And "Grizzly Bears" is on the battlefield
