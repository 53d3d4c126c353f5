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
