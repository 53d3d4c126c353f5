Feature: Destroy, exile and sacrifice

  @cr:701.8a
  Rule: A destroyed permanent goes to its owner's graveyard

    Scenario: Stolen Bears go back to Bob
      Given Alice controls "Grizzly Bears" owned by Bob
      And Alice has "Murder" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Murder" targeting "Grizzly Bears"
      Then "Grizzly Bears" is in Bob's graveyard
      And "Grizzly Bears" was destroyed

  @cr:701.8b
  Rule: Other ways to the graveyard are not destruction

    Scenario: Indestructible stops Murder but not zero toughness
      Given Bob controls "Darksteel Myr"
      And Alice has "Murder" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Murder" targeting "Darksteel Myr"
      Then "Darksteel Myr" is on the battlefield
      When Alice applies the effect "Target creature gets -1/-1 until end of turn." targeting "Darksteel Myr"
      Then "Darksteel Myr" is in Bob's graveyard

  @cr:701.13a
  Rule: Exiling works from any zone

    Scenario: A permanent, a spell and a graveyard card all end in exile
      Given Alice controls "Grizzly Bears"
      And Alice has "Hill Giant" in graveyard
      And Alice has "Craw Wurm" in hand
      And Alice has unlimited mana
      When Alice casts "Craw Wurm"
      And Bob applies the effect "Exile target spell." targeting "Craw Wurm"
      And Bob applies the effect "Exile target creature." targeting "Grizzly Bears"
      And Bob applies the effect "Exile target card from a graveyard." targeting "Hill Giant"
      Then Alice has "Grizzly Bears", "Hill Giant" and "Craw Wurm" in exile

  @cr:701.21a
  Rule: A player sacrifices only their own permanents, and that is not destruction

    Scenario: Regeneration does not stop a sacrifice
      Given Alice controls "Drudge Skeletons"
      And Alice has unlimited mana
      When Alice activates and resolves "Drudge Skeletons"
      And Bob applies the effect "Target player sacrifices a creature." targeting Alice
      Then "Drudge Skeletons" is in Alice's graveyard

    Scenario: Village Rites takes a stolen creature, but not one Bob controls
      Given Alice controls "Grizzly Bears" owned by Bob
      And Bob controls "Hill Giant"
      And Alice has "Village Rites" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Village Rites" sacrificing "Hill Giant"
      When Alice casts and resolves "Village Rites" sacrificing "Grizzly Bears"
      Then "Grizzly Bears" is in Bob's graveyard

  Rule: A destruction is the doing of whoever controls the spell or ability

    Scenario: Karmic Justice strikes back at the opponent who destroyed the land
      Given the players are Alice, Bob and Carol
      And Alice controls "Karmic Justice" and "Forest"
      And Bob controls "Grizzly Bears"
      And Carol controls "Hill Giant"
      When Bob applies the effect "Destroy target land." targeting "Forest"
      Then the triggered ability of "Karmic Justice" targets "Grizzly Bears"
