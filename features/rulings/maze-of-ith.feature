Feature: Maze of Ith

  @ruling:maze-of-ith:1929da01 @cr:305.6
  Rule: It makes no mana

    Scenario: Only its combat ability exists
      Given Alice has "Maze of Ith" in hand
      When Alice plays "Maze of Ith"
      Then "Maze of Ith" could produce no mana
      And "Maze of Ith" has 1 activated ability
      And "Maze of Ith" is on the battlefield

  @ruling:maze-of-ith:b7f501cb
  Rule: An untapped attacker is a fine target

    Scenario: A vigilant Angel deals nothing
      Given Alice controls "Serra Angel"
      And Bob controls "Maze of Ith"
      When Alice attacks Bob with "Serra Angel"
      And Bob activates and resolves "Maze of Ith" targeting "Serra Angel"
      And combat ends
      Then Bob has 20 life
      And "Maze of Ith" is tapped

  @ruling:maze-of-ith:53394f72 @cr:506.4b
  Rule: The creature stays in combat

    Scenario: The Bears are untapped and still attacking
      Given Alice controls "Grizzly Bears"
      And Bob controls "Maze of Ith"
      When Alice attacks Bob with "Grizzly Bears"
      And Bob activates and resolves "Maze of Ith" targeting "Grizzly Bears"
      Then "Grizzly Bears" is attacking and untapped

  @ruling:maze-of-ith:a9cea0e3 @cr:511.3
  Rule: Used after damage, it untaps without undoing anything

    Scenario: The Bears hit and then untap
      Given Alice controls "Grizzly Bears" and "Maze of Ith"
      When Alice attacks Bob with "Grizzly Bears"
      And the game moves to the end of combat step
      And Alice activates and resolves "Maze of Ith" targeting "Grizzly Bears"
      Then Bob has 18 life
      And "Grizzly Bears" is untapped
