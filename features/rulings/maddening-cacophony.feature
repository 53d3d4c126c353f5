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

  @ruling:maddening-cacophony:8eea4712 @cr:702.33g
  Rule: A spell needs its kicker-only targets just when kicked; a permanent's trigger needs none to be kicked

    Scenario: It has no targets either way, so a player with shroud mills half
      Given Bob controls "True Believer"
      And Alice has "Maddening Cacophony" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Maddening Cacophony" kicked
      Then Bob has 10 cards in graveyard

    Scenario: With no creature about, Orim's Thunder can be cast only unkicked
      Given Bob controls "Sol Ring"
      And Alice has "Orim's Thunder" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Orim's Thunder" kicked
      When Alice casts and resolves "Orim's Thunder" targeting "Sol Ring"
      Then "Sol Ring" was destroyed

    Scenario: Bloodchief's Thirst reaches a large creature only when kicked
      Given Bob controls "Hill Giant"
      And Alice has "Bloodchief's Thirst" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Bloodchief's Thirst" targeting "Hill Giant"
      When Alice casts and resolves "Bloodchief's Thirst" kicked targeting "Hill Giant"
      Then "Hill Giant" was destroyed

    Scenario: Goblin Ruinblaster is kicked with no land to destroy
      Given Alice has "Goblin Ruinblaster" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Goblin Ruinblaster" kicked
      Then "Goblin Ruinblaster" is kicked and on the battlefield

  @ruling:maddening-cacophony:a20101d0 @cr:707.10 @cr:707.2
  Rule: A copy of a kicked spell is kicked, but a copy of a kicked permanent is not

    Scenario: Twincast halves the library again
      Given Alice has "Maddening Cacophony" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Maddening Cacophony" kicked
      And Alice casts and resolves "Twincast" targeting "Maddening Cacophony"
      Then Bob has 5 cards in library

    Scenario: Neither Clone nor a token gets a kicked Kavu Titan's counters
      Given Alice has "Kavu Titan" and "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Kavu Titan" kicked
      And Alice casts and resolves "Clone"
      And Alice copies "Kavu Titan"
      And Alice applies the effect "Create a token that's a copy of target creature." targeting "Kavu Titan"
      Then Alice controls 1 5/5 creature
      And "Clone" is 2/2
      And the "Kavu Titan" token is 2/2
      And "Clone" is not kicked
