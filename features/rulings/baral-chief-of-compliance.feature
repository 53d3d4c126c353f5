Feature: Baral, Chief of Compliance

  @ruling:baral-chief-of-compliance:28f9cdc5 @cr:118.7a
  Rule: Only generic mana is discounted

    Scenario: Counterspell is unchanged and Divination is cheaper
      Given Alice controls "Baral, Chief of Compliance"
      And Alice has "Counterspell" and "Divination" in hand
      Then "Counterspell" would cost {U}{U}
      And "Divination" would cost {1}{U}

  @ruling:baral-chief-of-compliance:7dc7632a @cr:601.2f
  Rule: Kicker is added before the discount

    Scenario: A kicked Burst Lightning costs four
      Given Alice controls "Baral, Chief of Compliance"
      And Alice has "Burst Lightning" in hand
      Then "Burst Lightning" would cost {3}{R} kicked

  @ruling:baral-chief-of-compliance:06e89ecc @cr:608.2b @cr:701.6a
  Rule: Removing a spell's target is not countering it

    Scenario: Unsummon in response does not trigger him
      Given Alice controls "Baral, Chief of Compliance" and "Grizzly Bears"
      And Bob has "Shock" in hand
      And Alice has "Unsummon" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Shock" targeting "Grizzly Bears"
      And Alice casts and resolves "Unsummon" targeting "Grizzly Bears"
      Then Bob has "Shock" in graveyard
      And "Baral, Chief of Compliance" has not triggered

    Scenario: Counterspell does
      Given Alice controls "Baral, Chief of Compliance" and "Grizzly Bears"
      And Bob has "Shock" in hand
      And Alice has "Counterspell" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Shock" targeting "Grizzly Bears"
      And Alice casts and resolves "Counterspell" targeting "Shock"
      Then "Baral, Chief of Compliance" has triggered 1 time
