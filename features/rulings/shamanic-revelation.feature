Feature: Shamanic Revelation

  @ruling:shamanic-revelation:91bc74b3 @cr:603.3
  Rule: The life is gained before draw triggers reach the stack

    Scenario: Alice outlives Underworld Dreams from one life
      Given Alice has 1 life
      And Alice controls "Craw Wurm"
      And Bob controls "Underworld Dreams"
      And Alice has "Shamanic Revelation" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shamanic Revelation"
      Then Alice has 4 life
      And the game is not over
