Feature: Fallen Shinobi

  @ruling:fallen-shinobi:3451127e @cr:510.4 @cr:702.49a
  Rule: A Ninja that comes in after first-strike damage deals regular damage

    Scenario: The Knight hits for two and the Shinobi for five
      Given Alice controls "Youthful Knight"
      And Alice has "Fallen Shinobi" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Youthful Knight"
      And the game moves to the first-strike damage step
      And Alice activates and resolves "Fallen Shinobi" returning "Youthful Knight"
      And combat ends
      Then Bob has 13 life

    Scenario: It deals its damage even with first strike of its own
      Given Alice controls "Grizzly Bears" and "Knighthood"
      And Alice has "Fallen Shinobi" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And the game moves to the first-strike damage step
      And Alice activates and resolves "Fallen Shinobi" returning "Grizzly Bears"
      And combat ends
      Then "Fallen Shinobi" has first strike
      And Bob has 13 life

  @ruling:fallen-shinobi:a7237aba @cr:508.4
  Rule: The Ninja is attacking but never attacked

    Scenario: Hellrider triggers only for the Bears
      Given Alice controls "Grizzly Bears" and "Hellrider"
      And Alice has "Fallen Shinobi" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And the game moves to the declare blockers step
      And Alice activates and resolves "Fallen Shinobi" returning "Grizzly Bears"
      Then "Fallen Shinobi" is attacking
      And "Hellrider" has triggered 1 time
