Feature: Esika, God of the Tree // The Prismatic Bridge

  @ruling:esika-god-of-the-tree-the-prismatic-bridge:70cf049e @cr:903.4 @cr:903.4d
  Rule: Both faces count toward colour identity

    Scenario: The Bridge on the back gives Command Tower every colour
      Given it is a Commander game
      And "Esika, God of the Tree" is Alice's commander
      And Alice controls "Command Tower"
      And Alice has unlimited mana
      Then "Command Tower" could produce {W}, {U}, {B}, {R} and {G}
      When Alice casts and resolves "Esika, God of the Tree"
      Then "Esika, God of the Tree" is on the battlefield
      And "Esika, God of the Tree" has vigilance
      And "Command Tower" could produce {W}, {U}, {B}, {R} and {G}

    Scenario: Avacyn's colour indicator on the back adds red
      Given it is a Commander game
      And "Archangel Avacyn" is Alice's commander
      And Alice controls "Command Tower"
      Then "Command Tower" could produce {W} and {R}
