Feature: Maddening Cacophony

  @ruling:maddening-cacophony:83ccf9ea @cr:601.2f @cr:202.3
  Rule: Kicker is added before discounts come off, and the mana value stays two

    Scenario: Two Electromancers take two off the kicked cost
      Given Alice controls 2 "Goblin Electromancer"
      And Alice has "Maddening Cacophony" in hand
      And Alice has unlimited mana
      Then "Maddening Cacophony" would cost {U}
      And "Maddening Cacophony" would cost {2}{U}{U} kicked
      When Alice casts "Maddening Cacophony" kicked
      Then "Maddening Cacophony" is kicked and on the stack
      And "Maddening Cacophony" has mana value 2

    Scenario: Through Omniscience only the discounted kicker is left
      Given Alice controls "Goblin Electromancer" and "Omniscience"
      And Alice has "Maddening Cacophony" in hand
      Then "Maddening Cacophony" would cost {2}{U} kicked using "Omniscience"

  @ruling:maddening-cacophony:ae934892 @cr:702.33a @cr:702.33d
  Rule: Paying the kicker is optional, and makes the spell kicked

    Scenario: Unkicked it mills eight
      Given Alice has "Maddening Cacophony" in hand
      And Alice controls 6 "Island"
      When Alice casts and resolves "Maddening Cacophony"
      Then Bob has 8 cards in graveyard
      And Alice controls 2 tapped lands

    Scenario: Kicked it mills half of twenty
      Given Alice has "Maddening Cacophony" in hand
      And Alice controls 6 "Island"
      When Alice casts and resolves "Maddening Cacophony" kicked
      Then Bob has 10 cards in graveyard
      And Alice controls 6 tapped lands
