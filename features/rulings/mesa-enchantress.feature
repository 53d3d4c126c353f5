Feature: Mesa Enchantress

  @ruling:mesa-enchantress:c979144b @cr:603.3
  Rule: The draw precedes the enchantment

    Scenario: The card comes with the Anthem on the stack
      Given Alice controls "Mesa Enchantress"
      And Alice has "Glorious Anthem" in hand
      And Alice has unlimited mana
      When Alice casts "Glorious Anthem"
      And the top of the stack resolves
      And Alice chooses yes
      Then Alice has 1 card in hand
      And "Glorious Anthem" is on the stack

  @ruling:mesa-enchantress:9d546e85 @cr:113.7a
  Rule: A countered enchantment still draws

    Scenario: The Anthem is countered
      Given Alice controls "Mesa Enchantress"
      And Alice has "Glorious Anthem" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Glorious Anthem"
      And Bob casts and resolves "Counterspell" targeting "Glorious Anthem"
      And Alice chooses yes
      Then Alice has 1 card in hand
      And "Glorious Anthem" is in Alice's graveyard

  @ruling:mesa-enchantress:f1037b4a
  Rule: Only casting counts

    Scenario: An Anthem put into play draws nothing
      Given Alice controls "Mesa Enchantress"
      And Alice has "Holy Strength" in hand
      And Alice has unlimited mana
      When "Glorious Anthem" enters under Alice's control
      Then "Mesa Enchantress" has not triggered
      When Alice casts "Holy Strength" targeting "Mesa Enchantress"
      Then "Mesa Enchantress" has triggered 1 time
