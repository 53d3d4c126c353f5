Feature: Flusterstorm

  @ruling:flusterstorm:afd5bcc7 @cr:702.40a
  Rule: Countering the original leaves the copies

    Scenario: The copy still counters Shock
      Given Bob has "Shock" and "Counterspell" in hand
      And Alice has "Flusterstorm" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Shock" targeting Alice
      And Alice casts "Flusterstorm" targeting "Shock"
      And the top of the stack resolves
      And Alice keeps the targets
      And Bob casts "Counterspell" targeting "Flusterstorm"
      And the stack resolves
      And Bob declines
      Then "Flusterstorm" was countered
      And "Shock" was countered
