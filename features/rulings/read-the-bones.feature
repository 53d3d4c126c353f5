Feature: Read the Bones

  @ruling:read-the-bones:5a3753cd
  Rule: The life is lost on resolution, not as a cost

    Scenario: Life is intact until it resolves
      Given Alice has "Read the Bones" in hand
      And Alice has unlimited mana
      When Alice casts "Read the Bones"
      Then Alice has 20 life
      When the stack resolves
      Then Alice has 18 life
      And Alice has 2 cards in hand

    Scenario: A countered one costs no life
      Given Alice has "Read the Bones" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Read the Bones"
      And Bob casts and resolves "Counterspell" targeting "Read the Bones"
      Then Alice has 20 life
      And "Read the Bones" is in Alice's graveyard
