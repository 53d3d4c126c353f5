Feature: Sword of Hearth and Home

  @ruling:sword-of-hearth-and-home:69e9f552 @cr:603.6a
  Rule: The creature and the land return together

    Scenario: The blinked Baloths see the land
      Given Alice controls "Hill Giant" and "Rampaging Baloths"
      And Alice controls "Sword of Hearth and Home" attached to "Hill Giant"
      And the top of Alice's library is "Forest"
      When Alice attacks Bob with "Hill Giant"
      And combat damage is dealt
      And Alice targets "Rampaging Baloths"
      And the stack resolves
      And Alice chooses "Forest"
      Then "Rampaging Baloths" has triggered 1 time
      And "Forest" is on the battlefield

  @ruling:sword-of-hearth-and-home:c0f2a000 @cr:608.2b
  Rule: A lost target means no land

    Scenario: The chosen Bears die in response
      Given Alice controls "Hill Giant" and "Grizzly Bears"
      And Alice controls "Sword of Hearth and Home" attached to "Hill Giant"
      And the top of Alice's library is "Forest"
      When Alice attacks Bob with "Hill Giant"
      And combat damage is dealt
      And Alice targets "Grizzly Bears"
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then Alice controls no lands
      And "Sword of Hearth and Home" has triggered 1 time

  @ruling:sword-of-hearth-and-home:6698911e @cr:111.8
  Rule: A token does not come back

    Scenario: The Soldier is lost and the land still arrives
      Given Alice controls "Hill Giant"
      And Alice controls 1 1/1 white Soldier creature token
      And Alice controls "Sword of Hearth and Home" attached to "Hill Giant"
      And the top of Alice's library is "Forest"
      When Alice attacks Bob with "Hill Giant"
      And combat damage is dealt
      And Alice targets the "Soldier" token
      And the stack resolves
      And Alice chooses "Forest"
      Then the "Soldier" token no longer exists
      And "Forest" is on the battlefield
