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
