Feature: Zacama, Primal Calamity

  @ruling:zacama-primal-calamity:0907c40f @cr:603.4
  Rule: The lands untap if it was cast, from whatever zone

    Scenario: Cast from the command zone
      Given it is a Commander game
      And "Zacama, Primal Calamity" is Alice's commander
      And Alice controls "Forest" tapped
      And Alice has unlimited mana
      When Alice casts and resolves "Zacama, Primal Calamity"
      Then "Forest" is untapped

    Scenario: Cast from the graveyard
      Given Alice controls "Muldrotha, the Gravetide" and "Forest" tapped
      And Alice has "Zacama, Primal Calamity" in graveyard
      And Alice has unlimited mana
      When Alice casts and resolves "Zacama, Primal Calamity"
      Then "Forest" is untapped

    Scenario: Reanimated, it does not trigger
      Given Alice controls "Forest" tapped
      And Alice has "Zacama, Primal Calamity" in graveyard
      And Alice has "Zombify" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Zombify" targeting "Zacama, Primal Calamity"
      Then "Zacama, Primal Calamity" is on the battlefield
      And "Zacama, Primal Calamity" has not triggered
