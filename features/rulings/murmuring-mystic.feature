Feature: Murmuring Mystic

  @ruling:murmuring-mystic:6dbed165 @cr:603.3
  Rule: The Bird comes before the spell resolves, and without it

    Scenario: The Bird is there while Shock waits
      Given Alice controls "Murmuring Mystic"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts "Shock" targeting Bob
      And the top of the stack resolves
      Then Alice controls 1 Bird token
      And "Shock" is on the stack

    Scenario: The Bird comes though Shock is countered first
      Given Alice controls "Murmuring Mystic"
      And Alice has "Shock" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Shock" targeting Bob
      And Bob casts and resolves "Counterspell" targeting "Shock"
      Then "Shock" was countered
      And Alice controls 1 Bird token
