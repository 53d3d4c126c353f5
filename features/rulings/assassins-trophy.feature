Feature: Assassin's Trophy

  @ruling:assassins-trophy:fc717dcd
  Rule: No search, no shuffle

    Scenario: Bob declines and his library stays in order
      Given Bob controls "Grizzly Bears"
      And Alice has "Assassin's Trophy" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Assassin's Trophy" targeting "Grizzly Bears"
      And Bob declines
      Then Bob has "Grizzly Bears" in graveyard
      And Bob's library was not shuffled

  @ruling:assassins-trophy:49a29d6c @cr:702.12b
  Rule: A surviving permanent still earns the search

    Scenario: Bob keeps his Myr and finds a Forest
      Given Bob controls "Darksteel Myr"
      And the top of Bob's library is "Forest"
      And Alice has "Assassin's Trophy" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Assassin's Trophy" targeting "Darksteel Myr"
      And Bob chooses "Forest"
      Then Bob controls "Darksteel Myr" and "Forest"

  @ruling:assassins-trophy:d6ef8a01 @cr:608.2b
  Rule: An illegal target means no search

    Scenario: Bob bounces the Bears and finds nothing
      Given Bob controls "Grizzly Bears"
      And the top of Bob's library is "Forest"
      And Alice has "Assassin's Trophy" in hand
      And Bob has "Unsummon" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Assassin's Trophy" targeting "Grizzly Bears"
      And Bob casts and resolves "Unsummon" targeting "Grizzly Bears"
      Then Alice has "Assassin's Trophy" in graveyard
      And "Forest" is in Bob's library
      And Bob's library was not shuffled
