Feature: Devour

  @cr:702.82a
  Rule: It enters with counters for each creature sacrificed

    Scenario: Two creatures make the Wurm 7/7
      Given Alice has "Gorger Wurm" in hand
      And Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice has unlimited mana
      When Alice casts and resolves "Gorger Wurm"
      And Alice sacrifices "Grizzly Bears" and "Hill Giant"
      Then "Gorger Wurm" is 7/7
      And Alice controls 1 creature

    Scenario: It may devour nothing
      Given Alice has "Gorger Wurm" in hand
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts and resolves "Gorger Wurm"
      And Alice chooses nothing
      Then "Gorger Wurm" is 5/5
      And "Grizzly Bears" is on the battlefield

  @cr:702.82b
  Rule: Other abilities can count what it devoured

    @pending
    Scenario: Skullmulcher draws a card for each
      Given Alice has "Skullmulcher" in hand
      And Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice has unlimited mana
      When Alice casts and resolves "Skullmulcher"
      And Alice sacrifices "Grizzly Bears" and "Hill Giant"
      Then Alice has 2 cards in hand

  @cr:702.82c
  Rule: Devour may name another kind of permanent

    Scenario: Caprichrome eats artifacts and not creatures
      Given Alice has "Caprichrome" in hand
      And Alice controls "Grizzly Bears" and "Sol Ring"
      And Alice has unlimited mana
      When Alice casts and resolves "Caprichrome"
      Then Alice cannot sacrifice "Grizzly Bears"
      When Alice sacrifices "Sol Ring"
      Then "Caprichrome" is 3/3
