Feature: Archon of Cruelty

  @ruling:archon-of-cruelty:78c2d4e8 @cr:608.2c @cr:704.5a
  Rule: The victim's triggers wait, and may never happen

    Scenario: Blood Artist cannot save Bob at three life
      Given Bob controls "Blood Artist"
      And Bob has 3 life
      And Alice has "Archon of Cruelty" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Archon of Cruelty"
      Then Bob has lost the game
      And Alice has 23 life
