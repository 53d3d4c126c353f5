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

  @ruling:flusterstorm:7798cabe @cr:702.40a
  Rule: Storm counts spells from any zone, and countered ones

    Scenario: A countered flashback spell, its Counterspell and a Shock make three copies
      Given Alice has "Think Twice" in graveyard
      And Alice has "Flusterstorm" in hand
      And Bob has "Counterspell" and "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Think Twice" using flashback
      And Bob casts and resolves "Counterspell" targeting "Think Twice"
      And Bob casts "Shock" targeting Alice
      And Alice casts "Flusterstorm" targeting "Shock"
      And the top of the stack resolves
      And Alice keeps the targets
      And Alice keeps the targets
      And Alice keeps the targets
      Then the stack has 5 objects

  @ruling:flusterstorm:39abd634 @cr:707.10 @cr:702.40a
  Rule: Storm copies are not cast, so a later storm spell does not count them

    Scenario: Grapeshot counts Shock and Flusterstorm, but not the copy
      Given Alice has "Flusterstorm" and "Grapeshot" in hand
      And Bob has "Shock" in hand
      And Bob controls "Mountain"
      And Alice has unlimited mana
      When Bob casts "Shock" targeting Alice
      And Alice casts "Flusterstorm" targeting "Shock"
      And the top of the stack resolves
      And Alice keeps the targets
      Then the stack has 3 objects
      When the stack resolves
      And Alice casts "Grapeshot" targeting Bob
      And the top of the stack resolves
      Then "Shock" was countered
      And the stack has 3 objects

  @ruling:flusterstorm:2bb35a1a @cr:702.40a
  Rule: Countering the storm trigger stops the copies

    Scenario: Stifle leaves only the original
      Given Alice has "Flusterstorm" in hand
      And Bob has "Shock" and "Stifle" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Bob casts "Shock" targeting Alice
      And Alice casts "Flusterstorm" targeting "Shock"
      And Bob casts "Stifle" targeting the triggered ability of "Flusterstorm"
      And the top of the stack resolves
      Then the stack is "Flusterstorm" and "Shock"
