Feature: Harvester of Souls

  @ruling:harvester-of-souls:9ec9d96c @cr:603.10a
  Rule: It sees creatures that die with it

    Scenario: A Wrath draws for the Bears
      Given Alice controls "Harvester of Souls" and "Grizzly Bears"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      And Alice chooses yes
      Then Alice has 1 card in hand
      And Alice has "Harvester of Souls" in graveyard
