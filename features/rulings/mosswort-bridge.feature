Feature: Mosswort Bridge

  @ruling:mosswort-bridge:b9956ca1 @cr:702.75a
  Rule: Hideaway exiles one of the top cards and buries the others

    Scenario: One of four is hidden and the fifth comes to the top
      Given the top of Alice's library is "Grizzly Bears", "Hill Giant", "Craw Wurm", "Serra Angel", "Forest"
      And Alice has "Mosswort Bridge" in hand
      When Alice plays "Mosswort Bridge"
      And the stack resolves
      And Alice chooses "Hill Giant"
      Then "Hill Giant" is in exile and face down
      And the top of Alice's library is "Forest"
