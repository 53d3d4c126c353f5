Feature: Jace, Wielder of Mysteries

  @ruling:jace-wielder-of-mysteries:8fb4679f @cr:614.6 @cr:614.11
  Rule: The draw is replaced even if winning is impossible

    Scenario: Facing Platinum Angel Alice neither wins nor loses
      Given Alice controls "Jace, Wielder of Mysteries"
      And Alice's library is empty
      And Bob controls "Platinum Angel"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      Then Alice has "Divination" in graveyard
      And the game is not over

  @ruling:jace-wielder-of-mysteries:1379efd2 @cr:121.2c
  Rule: The active player draws first and so wins first

    Scenario: Both libraries are empty and Alice wins
      Given Alice controls "Jace, Wielder of Mysteries"
      And Bob controls "Jace, Wielder of Mysteries"
      And Alice's library is empty
      And Bob's library is empty
      When Bob applies the effect "Each player draws a card."
      Then Alice has won the game

  @ruling:jace-wielder-of-mysteries:815edd44 @cr:608.2b
  Rule: An illegal target stops the draw too

    Scenario: Bob gains hexproof in response
      Given Alice controls "Jace, Wielder of Mysteries"
      And Alice has unlimited mana
      When Alice activates the "+1" ability of "Jace, Wielder of Mysteries" targeting Bob
      And "Aegis of the Gods" enters under Bob's control
      And the stack resolves
      Then "Jace, Wielder of Mysteries" has 5 loyalty
      And Alice has no cards in hand

  @ruling:jace-wielder-of-mysteries:f7095587 @cr:608.2c
  Rule: The mill comes before the draw

    Scenario: The third card is drawn
      Given Alice controls "Jace, Wielder of Mysteries"
      And the top of Alice's library is "Forest", "Island" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves the "+1" ability of "Jace, Wielder of Mysteries" targeting Alice
      Then Alice has "Grizzly Bears" in hand
      And Alice has "Forest" and "Island" in graveyard

  @ruling:jace-wielder-of-mysteries:a99a57d3 @cr:704.4 @cr:104.2b
  Rule: The last ability wins before the failed draws are noticed

    Scenario: With three cards left and Jace gone Alice wins
      Given Alice controls "Jace, Wielder of Mysteries"
      And "Jace, Wielder of Mysteries" has 8 loyalty
      And Alice's library is 3 "Forest"
      And Alice has unlimited mana
      When Alice activates and resolves the "-8" ability of "Jace, Wielder of Mysteries"
      Then Alice has won the game
