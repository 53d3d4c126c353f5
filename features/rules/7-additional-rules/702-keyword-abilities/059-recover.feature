Feature: Recover

  @cr:702.59a
  Rule: When a creature of yours dies, the card is bought back or exiled

    Scenario: Paying returns Sun's Bounty
      Given Alice has "Sun's Bounty" in graveyard
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      And Alice pays
      Then "Sun's Bounty" is in Alice's hand

    Scenario: Declining exiles it
      Given Alice has "Sun's Bounty" in graveyard
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      And Alice declines
      Then "Sun's Bounty" is in exile
