Feature: Midnight Reaper

  @ruling:midnight-reaper:b7eeda87 @cr:603.10a
  Rule: It triggers on its own death

    Scenario: Alice draws and takes one
      Given Alice controls "Midnight Reaper"
      When Alice applies the effect "Destroy target creature." targeting "Midnight Reaper"
      And the stack resolves
      Then Alice has 1 card in hand
      And Alice has 19 life

  @ruling:midnight-reaper:f41e739b @cr:603.10a
  Rule: It sees all who die with it

    Scenario: Three deaths, three cards
      Given Alice controls "Midnight Reaper", "Grizzly Bears" and "Hill Giant"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      Then Alice has 3 cards in hand
      And Alice has 17 life
