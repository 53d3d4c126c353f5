Feature: Plaguecrafter

  @ruling:plaguecrafter:45fb2d88 @cr:101.4
  Rule: Those who can sacrifice do, and the rest discard

    Scenario: Carol discards while Bob loses his Bears
      Given the players are Alice, Bob and Carol
      And Bob controls "Grizzly Bears"
      And Bob has 1 card in hand
      And Carol has 1 card in hand
      And Alice has "Plaguecrafter" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Plaguecrafter"
      Then "Grizzly Bears" is in Bob's graveyard
      And Bob has 1 card in hand
      And Carol has no cards in hand

  @ruling:plaguecrafter:41838cbb
  Rule: Each player picks between creature and planeswalker

    Scenario: Bob gives up Jace
      Given Bob controls "Grizzly Bears" and "Jace Beleren"
      And Alice has "Plaguecrafter" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Plaguecrafter"
      And Bob sacrifices "Jace Beleren"
      Then "Jace Beleren" is in Bob's graveyard
      And "Grizzly Bears" is on the battlefield

  @ruling:plaguecrafter:486c5d8c
  Rule: It may be its own sacrifice

    Scenario: Alice keeps her Bears
      Given Alice controls "Grizzly Bears"
      And Alice has "Plaguecrafter" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Plaguecrafter"
      And Alice sacrifices "Plaguecrafter"
      Then "Plaguecrafter" is in Alice's graveyard
      And "Grizzly Bears" is on the battlefield
