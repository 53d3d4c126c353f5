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

  @ruling:bonders-enclave:1b43b8b6 @cr:602.2
  Rule: Nobody can act until the ability has been activated

    Scenario: Bob's first chance to kill the Wurm is too late
      Given Alice controls "Bonders' Enclave" and "Craw Wurm"
      And Bob has "Murder" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates "Bonders' Enclave"
      Then Bob has no choice to make
      And Alice has priority
      When Bob casts and resolves "Murder" targeting "Craw Wurm"
      Then Alice has 1 card in hand

    Scenario: Killed beforehand, the Wurm does not allow it
      Given Alice controls "Bonders' Enclave" and "Craw Wurm"
      And Bob has "Murder" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Bob casts and resolves "Murder" targeting "Craw Wurm"
      Then Alice cannot activate the "{3}, {T}" ability of "Bonders' Enclave"
