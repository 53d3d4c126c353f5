Feature: Coveted Jewel

  @ruling:coveted-jewel:448cc35d
  Rule: Attacking a planeswalker does not count

    Scenario: Bob keeps it when only Jace is attacked
      Given Bob controls "Coveted Jewel" and "Jace Beleren"
      And Alice controls "Grizzly Bears"
      When Alice attacks "Jace Beleren" with "Grizzly Bears"
      And combat ends
      Then "Jace Beleren" has 1 loyalty
      And Bob controls "Coveted Jewel"

    Scenario: Alice takes it when a second attacker goes for Bob
      Given Bob controls "Coveted Jewel" and "Jace Beleren"
      And Alice controls "Grizzly Bears" and "Memnite"
      When Alice attacks "Jace Beleren" with "Grizzly Bears"; Bob with "Memnite"
      And combat ends
      Then Alice controls "Coveted Jewel"
      And Alice has 3 cards in hand

  @ruling:coveted-jewel:5d1a07a5
  Rule: One unblocked attacker is enough

    Scenario: The Giant slips through
      Given Bob controls "Coveted Jewel" and "Craw Wurm"
      And Alice controls "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      And Bob blocks "Grizzly Bears" with "Craw Wurm"
      And the stack resolves
      Then Alice controls "Coveted Jewel"
      And Alice has 3 cards in hand

  @ruling:coveted-jewel:d66cb110 @cr:509.3g
  Rule: It changes hands before combat damage

    Scenario: Alice has it with Bob still unhurt
      Given Bob controls "Coveted Jewel"
      And Alice controls "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And the game moves to the declare blockers step
      And the stack resolves
      Then Alice controls "Coveted Jewel"
      And Bob has 20 life
