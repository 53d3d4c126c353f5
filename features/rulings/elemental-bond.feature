Feature: Elemental Bond

  @ruling:elemental-bond:de496bef @cr:603.6b
  Rule: Power is judged on entry, static bonuses included

    Scenario: An anthem makes the Bears qualify
      Given Alice controls "Elemental Bond" and "Glorious Anthem"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      Then Alice has 1 card in hand

    Scenario: Giant Growth afterwards is too late
      Given Alice controls "Elemental Bond"
      And Alice has "Grizzly Bears" and "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      And Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 5/5
      And Alice has no cards in hand
