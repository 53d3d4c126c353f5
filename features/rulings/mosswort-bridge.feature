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

  @ruling:mosswort-bridge:26c82222 @cr:702.75a
  Rule: It enters tapped by its own text, not by hideaway, and looks at four

    Scenario: The Bridge is tapped and reaches the fourth card but not the fifth
      Given the top of Alice's library is 3 "Forest", "Grizzly Bears", "Hill Giant"
      And Alice has "Mosswort Bridge" in hand
      When Alice plays "Mosswort Bridge"
      And the stack resolves
      Then Alice cannot choose "Hill Giant"
      When Alice chooses "Grizzly Bears"
      Then "Mosswort Bridge" is tapped
      And "Grizzly Bears" is in exile

    Scenario: Fight Rigging has hideaway and enters untapped
      Given Alice has "Fight Rigging" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fight Rigging"
      Then "Fight Rigging" is on the battlefield and untapped
