Feature: Increasing Vengeance

  @ruling:increasing-vengeance:0154e424 @cr:707.10
  Rule: Spells without targets can be copied

    Scenario: Divination draws four
      Given Alice has "Divination" and "Increasing Vengeance" in hand
      And Alice has unlimited mana
      When Alice casts "Divination"
      And Alice casts and resolves "Increasing Vengeance" targeting "Divination"
      Then Alice has 4 cards in hand

  @ruling:increasing-vengeance:ad6d6391 @cr:707.10
  Rule: The copies are not cast

    Scenario: Guttersnipe sees two spells though three Divinations resolve
      Given Alice controls "Guttersnipe"
      And Alice has "Increasing Vengeance" in graveyard
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts "Divination"
      And Alice casts and resolves "Increasing Vengeance" using flashback targeting "Divination"
      Then Alice has 6 cards in hand
      And Bob has 16 life

  @ruling:increasing-vengeance:27357a01 @cr:707.10c
  Rule: Each copy may get its own target

    Scenario: Two copies kill two creatures
      Given Alice has "Increasing Vengeance" in graveyard
      And Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts "Lightning Bolt" targeting Bob
      And Alice casts and resolves "Increasing Vengeance" using flashback targeting "Lightning Bolt"
      And Alice changes the target to "Grizzly Bears"
      And Alice changes the target to "Hill Giant"
      Then Bob has "Grizzly Bears" and "Hill Giant" in graveyard
      And Bob has 17 life

  @ruling:increasing-vengeance:9b2bc1d0 @cr:700.2g
  Rule: The copy has the same mode

    Scenario: Both Boros Charms deal four
      Given Alice has "Boros Charm" and "Increasing Vengeance" in hand
      And Alice has unlimited mana
      When Alice casts "Boros Charm" choosing mode 1 targeting Bob
      And Alice casts and resolves "Increasing Vengeance" targeting "Boros Charm"
      And Alice keeps the targets
      Then Bob has 12 life

  @ruling:increasing-vengeance:d8882f71 @cr:707.10
  Rule: The copy has the same X

    Scenario: Two Earthquakes for two
      Given Alice has "Earthquake" and "Increasing Vengeance" in hand
      And Alice has unlimited mana
      When Alice casts "Earthquake" with X=2
      And Alice casts and resolves "Increasing Vengeance" targeting "Earthquake"
      Then Alice has 16 life
      And Bob has 16 life

  @ruling:increasing-vengeance:d5c196d2 @cr:707.10
  Rule: Costs paid for the original count for the copy

    Scenario: Fling's copy deals the Giant's power too
      Given Alice controls "Hill Giant"
      And Alice has "Fling" and "Increasing Vengeance" in hand
      And Alice has unlimited mana
      When Alice casts "Fling" targeting Bob
      And Alice casts and resolves "Increasing Vengeance" targeting "Fling"
      And Alice keeps the targets
      Then Bob has 14 life
