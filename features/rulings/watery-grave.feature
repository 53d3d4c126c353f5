Feature: Watery Grave

  @ruling:watery-grave:fedeff43
  Rule: Paying life does not overrule an effect that puts it in tapped

    Scenario: Farseek's Grave is tapped even after the payment
      Given the top of Alice's library is "Watery Grave"
      And Alice has "Farseek" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Farseek"
      And Alice chooses "Watery Grave"
      And Alice pays
      Then "Watery Grave" is on the battlefield and tapped
      And Alice has 18 life

  @ruling:watery-grave:a03a43e5 @cr:305.8
  Rule: It has two basic land types without being basic

    Scenario: It lets Drowned Catacomb in untapped
      Given Alice has "Watery Grave" in hand
      And Alice has unlimited mana
      When Alice plays "Watery Grave"
      And Alice pays
      And "Drowned Catacomb" enters under Alice's control
      Then "Drowned Catacomb" is untapped
      And "Watery Grave" is not basic
      And Alice has 18 life
