Feature: Expansion symbol

  @cr:206.3 @cr:206.3a
  Rule: City in a Bottle goes by the names first printed in its set

    @pending
    Scenario: Kird Ape is sacrificed and the Bears are not
      Given Bob controls "Kird Ape" and "Grizzly Bears"
      And Alice has "City in a Bottle" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "City in a Bottle"
      Then "Kird Ape" is in Bob's graveyard
      And "Grizzly Bears" is on the battlefield

  @cr:206.3b
  Rule: So does Golgothian Sylex

    @pending
    Scenario: Ornithopter is sacrificed and Sol Ring is not
      Given Alice controls "Golgothian Sylex"
      And Bob controls "Ornithopter" and "Sol Ring"
      And Alice has unlimited mana
      When Alice activates and resolves "Golgothian Sylex"
      Then "Ornithopter" is in Bob's graveyard
      And "Sol Ring" is on the battlefield

  @cr:206.3c
  Rule: So does Apocalypse Chime

    @pending
    Scenario: Sea Sprite is destroyed and Wind Drake is not
      Given Alice controls "Apocalypse Chime"
      And Bob controls "Sea Sprite" and "Wind Drake"
      And Alice has unlimited mana
      When Alice activates and resolves "Apocalypse Chime"
      Then "Sea Sprite" is in Bob's graveyard
      And "Wind Drake" is on the battlefield
