Feature: Wayward Swordtooth

  @ruling:wayward-swordtooth:4d27f238 @cr:305.2
  Rule: Extra land drops add up

    Scenario: Two of them allow three lands
      Given Alice controls 2 "Wayward Swordtooth"
      And Alice has "Forest", "Island", "Mountain" and "Plains" in hand
      When Alice plays "Forest"
      And Alice plays "Island"
      And Alice plays "Mountain"
      Then Alice controls 3 lands
      And Alice cannot play "Plains"

  @ruling:wayward-swordtooth:6868178b @cr:702.131b
  Rule: The blessing is permanent

    Scenario: It outlasts Armageddon
      Given Alice controls "Wayward Swordtooth" and 8 "Forest"
      And Alice has "Island" and "Armageddon" in hand
      And Alice has unlimited mana
      When Alice plays "Island"
      And Alice casts and resolves "Armageddon"
      Then Alice has the city's blessing
      And Alice can attack Bob with "Wayward Swordtooth"

  @ruling:wayward-swordtooth:541fd617 @cr:110.1
  Rule: Tokens and lands count, spells do not

    Scenario: The tenth counts only once it resolves
      Given Alice controls "Wayward Swordtooth", 4 "Forest"
      And Alice controls 4 Treasure tokens
      And Alice has "Ornithopter" in hand
      And Alice has unlimited mana
      When Alice casts "Ornithopter"
      Then Alice does not have the city's blessing
      When the stack resolves
      Then Alice has the city's blessing

  @ruling:wayward-swordtooth:09ace243 @cr:702.131b
  Rule: Ascend does nothing on the stack

    Scenario: The blessing waits for it to resolve
      Given Alice controls 10 "Forest"
      And Alice has "Wayward Swordtooth" in hand
      And Alice has unlimited mana
      When Alice casts "Wayward Swordtooth"
      Then Alice does not have the city's blessing
      When the stack resolves
      Then Alice has the city's blessing

  @ruling:wayward-swordtooth:21831545 @cr:702.131b
  Rule: Ten permanents earlier do not count

    Scenario: It arrives after the lands are gone
      Given Alice controls 10 "Forest"
      And Alice has "Armageddon" and "Wayward Swordtooth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Armageddon"
      And Alice casts and resolves "Wayward Swordtooth"
      Then Alice does not have the city's blessing
      And "Wayward Swordtooth" has ascend
      And "Wayward Swordtooth" is on the battlefield

  @ruling:wayward-swordtooth:bd9ea273 @cr:702.131b
  Rule: A tenth permanent that dies at once is enough

    Scenario: Endless One for zero
      Given Alice controls "Wayward Swordtooth" and 8 "Forest"
      And Alice has "Endless One" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Endless One" with X=0
      Then "Endless One" is in Alice's graveyard
      And Alice has the city's blessing

  @ruling:wayward-swordtooth:e6fea575 @cr:702.131b
  Rule: The blessing does not use the stack

    Scenario: The tenth land grants it at once
      Given Alice controls "Wayward Swordtooth" and 8 "Forest"
      And Alice has "Island" in hand
      When Alice plays "Island"
      Then the stack is empty
      And Alice has the city's blessing
