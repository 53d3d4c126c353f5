Feature: Elesh Norn, Grand Cenobite

  @ruling:elesh-norn-grand-cenobite:68e57ea2 @cr:704.3 @cr:704.5j
  Rule: Two of her shrink the opposition before one goes

    Scenario: Serra Angel dies to the brief -4/-4
      Given Alice controls "Elesh Norn, Grand Cenobite" called "old"
      And Alice has "Elesh Norn, Grand Cenobite" called "new" in hand
      And Bob controls "Serra Angel"
      And Alice has unlimited mana
      When Alice casts and resolves "new"
      And Alice keeps "old"
      Then Bob has "Serra Angel" in graveyard
      And Alice has "new" in graveyard
