Feature: Unearth

  @cr:702.84a
  Rule: The card returns with haste for one turn and ends in exile

    Scenario: The Zombie attacks and is exiled in the end step
      Given Alice has "Dregscape Zombie" in graveyard
      And Alice's mana pool is {B}
      When Alice activates and resolves "Dregscape Zombie"
      And Alice attacks Bob with "Dregscape Zombie"
      And the game moves to the end step
      And the stack resolves
      Then Bob has 18 life
      And "Dregscape Zombie" is in exile

    Scenario: It is exiled instead of returning to hand
      Given Alice has "Dregscape Zombie" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Dregscape Zombie"
      And Alice applies the effect "Return target creature to its owner's hand." targeting "Dregscape Zombie"
      Then "Dregscape Zombie" is in exile

    Scenario: A blink makes it a new creature that stays
      Given Alice has "Dregscape Zombie" in graveyard
      And Alice has "Cloudshift" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Dregscape Zombie"
      And Alice casts and resolves "Cloudshift" targeting "Dregscape Zombie"
      And the turn ends
      Then "Dregscape Zombie" is on the battlefield
