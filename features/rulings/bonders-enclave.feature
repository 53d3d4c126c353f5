Feature: Bonders' Enclave

  @ruling:bonders-enclave:ec06886b @cr:602.5
  Rule: The creature is needed only to activate

    Scenario: The Wurm dies in response and the card is drawn
      Given Alice controls "Bonders' Enclave" and "Craw Wurm"
      And Bob has "Murder" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates "Bonders' Enclave"
      And Bob casts and resolves "Murder" targeting "Craw Wurm"
      Then Alice has 1 card in hand
