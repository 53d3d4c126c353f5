Feature: Web-slinging

  @cr:702.188a
  Rule: The spell is cast for less by returning a tapped creature

    Scenario: The tapped Bears go back to hand
      Given Alice has "Spider-Man, Web-Slinger" in hand
      And Alice controls "Grizzly Bears" tapped
      And Alice controls "Hill Giant"
      And Alice's mana pool is {W}
      Then Alice cannot cast "Spider-Man, Web-Slinger" using web-slinging returning "Hill Giant"
      When Alice casts and resolves "Spider-Man, Web-Slinger" using web-slinging returning "Grizzly Bears"
      Then "Spider-Man, Web-Slinger" is on the battlefield
      And "Grizzly Bears" is in Alice's hand
