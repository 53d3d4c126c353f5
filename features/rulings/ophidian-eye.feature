Feature: Ophidian Eye

  @ruling:ophidian-eye:ac9b8ed8 @cr:109.5
  Rule: The opponent is an opponent of the Aura's controller

    Scenario: On Bob's creature, damage to Bob draws Alice a card
      Given Bob controls "Prodigal Sorcerer"
      And Alice controls "Ophidian Eye" attached to "Prodigal Sorcerer"
      When Bob activates and resolves "Prodigal Sorcerer" targeting Bob
      And Alice chooses yes
      Then Alice has 1 card in hand
      And Bob has no cards in hand

    Scenario: Damage to Alice does not
      Given Bob controls "Prodigal Sorcerer"
      And Alice controls "Ophidian Eye" attached to "Prodigal Sorcerer"
      When Bob activates and resolves "Prodigal Sorcerer" targeting Alice
      Then Alice has 19 life
      And "Ophidian Eye" has not triggered
