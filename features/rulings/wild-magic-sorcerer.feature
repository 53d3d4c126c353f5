Feature: Wild-Magic Sorcerer

  @ruling:wild-magic-sorcerer:08f19d83
  Rule: Earlier spells from hand do not use it up

    Scenario: The first spell from exile cascades
      Given Alice controls "Wild-Magic Sorcerer"
      And the top of Alice's library is "Hill Giant", "Forest", "Llanowar Elves"
      And Alice has "Reckless Impulse" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reckless Impulse"
      And Alice casts and resolves "Hill Giant"
      And Alice casts "Llanowar Elves"
      Then "Llanowar Elves" is on the battlefield

  @ruling:wild-magic-sorcerer:f5edafaf
  Rule: A spell from exile before it arrived uses it up

    Scenario: The second spell from exile does not cascade
      Given the top of Alice's library is "Ornithopter", "Hill Giant", "Llanowar Elves"
      And Alice has "Reckless Impulse" and "Wild-Magic Sorcerer" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reckless Impulse"
      And Alice casts and resolves "Ornithopter"
      And Alice casts and resolves "Wild-Magic Sorcerer"
      And Alice casts "Hill Giant"
      Then the stack has 1 object

    Scenario: On the next turn it does
      Given the top of Alice's library is "Ornithopter", "Hill Giant", "Llanowar Elves"
      And Alice has "Reckless Impulse" and "Wild-Magic Sorcerer" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reckless Impulse"
      And Alice casts and resolves "Ornithopter"
      And Alice casts and resolves "Wild-Magic Sorcerer"
      And the game moves to Alice's next main phase
      And Alice casts "Hill Giant"
      Then the stack has 2 objects

  @ruling:wild-magic-sorcerer:cb7b9731 @cr:702.85c
  Rule: Two of them give two cascades

    Scenario: Two triggers sit on the Giant
      Given Alice controls 2 "Wild-Magic Sorcerer"
      And the top of Alice's library is "Hill Giant"
      And Alice has "Reckless Impulse" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reckless Impulse"
      And Alice casts "Hill Giant"
      Then the stack has 3 objects

  @ruling:wild-magic-sorcerer:8eb579a1 @cr:702.85a
  Rule: Cascading into a second Sorcerer brings no second cascade

    Scenario: The Bears under the second Sorcerer stay where they are
      Given Alice controls "Wild-Magic Sorcerer" called "first"
      And the top of Alice's library is "Craw Wurm", "Forest", "Wild-Magic Sorcerer" called "second", "Grizzly Bears"
      And Alice has "Reckless Impulse" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reckless Impulse"
      And Alice casts "Craw Wurm"
      And the top of the stack resolves
      And Alice casts "second"
      And the stack resolves
      Then Alice controls "Craw Wurm" and "second"
      And the top of Alice's library is "Grizzly Bears"
