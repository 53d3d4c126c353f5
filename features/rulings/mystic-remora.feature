Feature: Mystic Remora

  @ruling:mystic-remora:5530f734 @cr:702.24a
  Rule: Each upkeep adds an age counter and charges for all of them

    Scenario: The third upkeep costs three
      Given it is Bob's end step
      And Alice controls "Mystic Remora" with 2 age counters
      And Alice controls 4 "Island"
      When the game moves to Alice's next upkeep
      And the stack resolves
      And Alice pays
      Then "Mystic Remora" has 3 age counters
      And Alice controls 3 tapped lands

  @ruling:mystic-remora:751a1959 @cr:702.24a
  Rule: The upkeep may be refused, and cannot be paid in part

    Scenario: Alice could pay but lets it go
      Given it is Bob's end step
      And Alice controls "Mystic Remora"
      And Alice has unlimited mana
      When the game moves to Alice's next upkeep
      And the stack resolves
      And Alice declines
      Then "Mystic Remora" was sacrificed

    Scenario: Three lands cannot cover four counters
      Given it is Bob's end step
      And Alice controls "Mystic Remora" with 3 age counters
      And Alice controls 3 "Island"
      When the game moves to Alice's next upkeep
      And the stack resolves
      Then "Mystic Remora" was sacrificed
      And Alice controls 3 untapped lands
