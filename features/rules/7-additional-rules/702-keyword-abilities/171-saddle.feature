Feature: Saddle

  @cr:702.171a @cr:702.171b
  Rule: Tapping enough power saddles the Mount for the turn

    Scenario: The saddled Ghoda makes a Treasure, and next turn none
      Given Alice controls "Gilded Ghoda" and "Grizzly Bears"
      When Alice activates and resolves "Gilded Ghoda" tapping "Grizzly Bears"
      And Alice attacks Bob with "Gilded Ghoda"
      And the stack resolves
      Then Alice controls 1 Treasure token
      When the game moves to Alice's next upkeep
      And Alice attacks Bob with "Gilded Ghoda"
      And the stack resolves
      Then Alice controls 1 Treasure token
