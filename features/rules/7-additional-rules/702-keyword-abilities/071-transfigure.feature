Feature: Transfigure

  @cr:702.71a
  Rule: It is traded for a creature of the same mana value from the library

    Scenario: Fleshwrither becomes a Hill Giant
      Given Alice controls "Fleshwrither"
      And the top of Alice's library is "Grizzly Bears", "Hill Giant"
      And Alice has unlimited mana
      When Alice activates and resolves "Fleshwrither"
      Then Alice cannot choose "Grizzly Bears"
      When Alice chooses "Hill Giant"
      Then "Hill Giant" is on the battlefield
      And "Fleshwrither" was sacrificed
