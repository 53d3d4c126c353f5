Feature: Distant Melody

  @ruling:distant-melody:1b40dfd4 @cr:308.2
  Rule: Kindred permanents count

    Scenario: Bitterblossom is a Faerie
      Given Alice controls "Bitterblossom"
      And Alice has "Distant Melody" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Distant Melody"
      And Alice chooses the type Faerie
      Then Alice has 1 card in hand
      And Alice has "Distant Melody" in graveyard
