Feature: Jinnie Fay, Jetmir's Second

  @ruling:jinnie-fay-jetmirs-second:1ead99a7 @cr:614.1a
  Rule: The characteristics are replaced and the instructions kept

    Scenario: Flying Spirits become Cats without flying
      Given Alice controls "Jinnie Fay, Jetmir's Second"
      And Alice has "Midnight Haunting" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Midnight Haunting"
      And Alice chooses the option "Cat"
      Then Alice controls 2 Cat tokens without flying

    Scenario: Tapped Zombies become tapped Dogs
      Given Alice controls "Jinnie Fay, Jetmir's Second"
      And Alice has "Army of the Damned" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Army of the Damned"
      And Alice chooses the option "Dog"
      Then Alice controls 13 tapped Dog tokens
