Feature: Zulaport Cutthroat

  @ruling:zulaport-cutthroat:4baefdcc @cr:603.10a
  Rule: It drains for those that die along with it

    Scenario: A sweeper drains two
      Given Alice controls "Zulaport Cutthroat" and "Grizzly Bears"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      Then Bob has 18 life
      And Alice has 22 life
