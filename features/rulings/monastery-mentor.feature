Feature: Monastery Mentor

  @ruling:monastery-mentor:67a259b8 @cr:702.108a
  Rule: Prowess counts every spell that is not a creature, and nothing else

    Scenario: An artifact makes it 3/3
      Given Alice controls "Monastery Mentor"
      And Alice has "Sol Ring" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sol Ring"
      Then "Monastery Mentor" is 3/3

    Scenario: An artifact creature and a land do nothing
      Given Alice controls "Monastery Mentor"
      And Alice has "Ornithopter" and "Plains" in hand
      When Alice casts and resolves "Ornithopter"
      And Alice plays "Plains"
      Then "Monastery Mentor" has not triggered

  @ruling:monastery-mentor:f58ab9b2 @cr:702.108a
  Rule: A spell with two types is one prowess trigger

    Scenario: A kindred instant makes it 3/3
      Given Alice controls "Monastery Mentor"
      And Alice has "Tarfire" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Tarfire" targeting Bob
      Then "Monastery Mentor" is 3/3

  @ruling:monastery-mentor:29e1bef7 @cr:603.2
  Rule: The new Monk misses the spell that made it

    Scenario: The token is 1/1 after Shock
      Given Alice controls "Monastery Mentor"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      Then the "Monk" token is 1/1
      And the "Monk" token has prowess

  @ruling:monastery-mentor:f4364710 @cr:603.3b
  Rule: Its controller orders prowess and the token trigger

    Scenario: Prowess comes first
      Given Alice controls "Monastery Mentor"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts "Shock" targeting Bob
      And Alice orders trigger 1 of "Monastery Mentor" to resolve first
      And the top of the stack resolves
      Then "Monastery Mentor" is 3/3
      And Alice controls no tokens

    Scenario: The Monk comes first
      Given Alice controls "Monastery Mentor"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts "Shock" targeting Bob
      And Alice orders trigger 2 of "Monastery Mentor" to resolve first
      And the top of the stack resolves
      Then "Monastery Mentor" is 2/2
      And Alice controls 1 Monk token

  @ruling:monastery-mentor:04177549 @cr:702.108a @cr:603.3
  Rule: Prowess resolves before the spell

    Scenario: The Mentor has grown while Shock still waits
      Given Alice controls "Monastery Mentor"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts "Shock" targeting "Monastery Mentor"
      And the top of the stack resolves
      And the top of the stack resolves
      Then "Monastery Mentor" is 3/3
      And the stack is "Shock"
      When the stack resolves
      Then "Monastery Mentor" is on the battlefield
      And "Monastery Mentor" has 2 damage

  @ruling:monastery-mentor:938610dc @cr:702.108a @cr:113.7a
  Rule: Prowess resolves though the spell is countered

    Scenario: The Mentor grows after Counterspell
      Given Alice controls "Monastery Mentor"
      And Alice has "Shock" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Shock" targeting Bob
      And Bob casts "Counterspell" targeting "Shock"
      And the top of the stack resolves
      Then "Shock" was countered
      And "Monastery Mentor" is 2/2
      When the stack resolves
      Then "Monastery Mentor" is 3/3
