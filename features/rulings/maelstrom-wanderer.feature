Feature: Maelstrom Wanderer

  @ruling:maelstrom-wanderer:4577f763 @cr:702.10b
  Rule: It has haste itself

    Scenario: It attacks on the turn it arrives
      When "Maelstrom Wanderer" enters under Alice's control
      And Alice attacks Bob with "Maelstrom Wanderer"
      And combat ends
      Then Bob has 13 life

  @ruling:maelstrom-wanderer:b4918bbc @cr:702.85a @cr:702.85c
  Rule: The second cascade also looks for less than eight

    Scenario: After a Bloodbraid Elf and its Bears, it still finds a Wurm
      Given the top of Alice's library is "Bloodbraid Elf", "Grizzly Bears", "Scaled Wurm", "Pelakka Wurm"
      And Alice has "Maelstrom Wanderer" in hand
      And Alice has unlimited mana
      When Alice casts "Maelstrom Wanderer"
      And the top of the stack resolves
      And Alice casts "Bloodbraid Elf"
      And the top of the stack resolves
      And Alice casts "Grizzly Bears"
      And the top of the stack resolves
      And the top of the stack resolves
      And the top of the stack resolves
      And Alice casts "Pelakka Wurm"
      And the stack resolves
      Then Alice controls "Pelakka Wurm"
      And "Scaled Wurm" is in Alice's library
