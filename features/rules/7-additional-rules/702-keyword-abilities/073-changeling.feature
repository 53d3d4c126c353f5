Feature: Changeling

  @cr:702.73a
  Rule: It has every creature type, in every zone

    Scenario: The card is a Goblin in the graveyard and an Elf on the battlefield
      Given Alice has "Woodland Changeling" in graveyard
      And Alice controls "Elvish Archdruid"
      When Alice applies the effect "Return target Goblin card from your graveyard to the battlefield." targeting "Woodland Changeling"
      Then "Woodland Changeling" is 3/3
