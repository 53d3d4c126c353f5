Feature: Sheoldred, Whispering One

  @ruling:sheoldred-whispering-one:7985f410 @cr:702.14c
  Rule: Swampwalk looks for the land type

    Scenario: Blood Crypt opens the way
      Given Alice controls "Sheoldred, Whispering One"
      And Bob controls "Grizzly Bears" and "Blood Crypt"
      When Alice attacks Bob with "Sheoldred, Whispering One"
      Then Bob cannot block "Sheoldred, Whispering One" with "Grizzly Bears"

    Scenario: Graven Cairns does not
      Given Alice controls "Sheoldred, Whispering One"
      And Bob controls "Grizzly Bears" and "Graven Cairns"
      When Alice attacks Bob with "Sheoldred, Whispering One"
      Then Bob can block "Sheoldred, Whispering One" with "Grizzly Bears"

  @ruling:sheoldred-whispering-one:0c685b4f @cr:603.3d
  Rule: A creature sacrificed later in the upkeep was never a target

    Scenario: Bears fed to an upkeep trigger stay dead
      Given it is Bob's end step
      And Alice controls "Sheoldred, Whispering One", "Lord of the Pit" and "Grizzly Bears"
      And Alice has "Hill Giant" in graveyard
      When the game moves to Alice's next upkeep
      And the stack resolves
      And Alice sacrifices "Grizzly Bears"
      Then "Grizzly Bears" is in Alice's graveyard
      And "Hill Giant" is on the battlefield

  @ruling:sheoldred-whispering-one:cf761395 @cr:608.2d
  Rule: The opponent picks the victim on resolution

    Scenario: Bob gives up a creature that arrived in response
      Given Alice controls "Sheoldred, Whispering One"
      And Bob controls "Hill Giant"
      When the turn ends
      And "Llanowar Elves" enters under Bob's control
      And the stack resolves
      And Bob sacrifices "Llanowar Elves"
      Then "Llanowar Elves" is in Bob's graveyard
      And "Hill Giant" is on the battlefield
