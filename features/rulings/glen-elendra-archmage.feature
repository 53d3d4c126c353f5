Feature: Glen Elendra Archmage

  @ruling:glen-elendra-archmage:bb92dbcd @cr:702.79a @cr:603.10a
  Rule: Persist looks at the counters it had as it died

    Scenario: It returns once and not twice
      Given Alice controls "Glen Elendra Archmage"
      And Bob has "Shock" and "Lightning Bolt" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Shock" targeting "Glen Elendra Archmage"
      Then "Glen Elendra Archmage" is 1/1 and on the battlefield
      When Bob casts and resolves "Lightning Bolt" targeting "Glen Elendra Archmage"
      Then Alice has "Glen Elendra Archmage" in graveyard

  @ruling:glen-elendra-archmage:3a191ac4 @cr:702.79a @cr:400.7
  Rule: A second persist adds nothing

    Scenario: It returns with one counter
      Given Alice controls "Glen Elendra Archmage"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Alice applies the effect "Target creature gains persist until end of turn." targeting "Glen Elendra Archmage"
      And Bob casts and resolves "Shock" targeting "Glen Elendra Archmage"
      Then "Glen Elendra Archmage" has triggered 2 times
      And "Glen Elendra Archmage" has 1 -1/-1 counter

  @ruling:glen-elendra-archmage:ad840cff @cr:111.8
  Rule: A token triggers persist in vain

    Scenario: The copy does not return
      Given Alice controls "Glen Elendra Archmage"
      And Alice has "Cackling Counterpart" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Cackling Counterpart" targeting "Glen Elendra Archmage"
      And Bob casts and resolves "Shock" targeting the "Glen Elendra Archmage" token
      Then the "Glen Elendra Archmage" token has triggered 1 time
      And Alice controls no tokens

  @ruling:glen-elendra-archmage:dc95f388 @cr:400.7
  Rule: It returns as a new object

    Scenario: Giant Growth is forgotten
      Given Alice controls "Glen Elendra Archmage"
      And Alice has "Giant Growth" in hand
      And Bob has "Murder" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Glen Elendra Archmage"
      And Bob casts and resolves "Murder" targeting "Glen Elendra Archmage"
      Then "Glen Elendra Archmage" is 1/1 and on the battlefield

  @ruling:glen-elendra-archmage:bc812448 @cr:704.8
  Rule: Killed by -1/-1 counters it stays dead despite +1/+1 counters

    Scenario: Three against one
      Given Alice controls "Glen Elendra Archmage" with 1 +1/+1 counter
      When Bob applies the effect "Put three -1/-1 counters on target creature." targeting "Glen Elendra Archmage"
      Then Alice has "Glen Elendra Archmage" in graveyard
      And "Glen Elendra Archmage" has not triggered

    Scenario: Killed by damage it returns
      Given Alice controls "Glen Elendra Archmage" with 1 +1/+1 counter
      And Bob has "Lightning Bolt" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Lightning Bolt" targeting "Glen Elendra Archmage"
      Then "Glen Elendra Archmage" is 1/1 and on the battlefield

  @ruling:glen-elendra-archmage:d0e18821 @cr:702.79a
  Rule: Persist works on a permanent that is no longer a creature

    Scenario: Destroyed as an enchantment, it comes back
      Given Alice controls "Glen Elendra Archmage"
      And Bob controls "One with the Stars" attached to "Glen Elendra Archmage"
      Then "Glen Elendra Archmage" is not a creature
      When Bob applies the effect "Destroy target enchantment." targeting "Glen Elendra Archmage"
      And the stack resolves
      Then "Glen Elendra Archmage" is on the battlefield
      And "Glen Elendra Archmage" has 1 -1/-1 counter

  @ruling:glen-elendra-archmage:b1486497 @cr:603.3b @cr:702.79a
  Rule: Persist triggers stack in turn order, and the creatures return one by one

    Scenario: After Alice's Wrath, Bob's Finks are back before her Archmage
      Given Alice controls "Glen Elendra Archmage"
      And Bob controls "Kitchen Finks"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts "Wrath of God"
      And the top of the stack resolves
      And the top of the stack resolves
      Then "Kitchen Finks" is on the battlefield
      And "Glen Elendra Archmage" is in Alice's graveyard
      When the stack resolves
      Then "Glen Elendra Archmage" is on the battlefield

    Scenario: Alice orders her own two
      Given Alice controls "Glen Elendra Archmage" and "Kitchen Finks"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts "Wrath of God"
      And the top of the stack resolves
      And Alice orders "Glen Elendra Archmage" to resolve first
      And the top of the stack resolves
      Then "Glen Elendra Archmage" is on the battlefield
      And "Kitchen Finks" is in Alice's graveyard
