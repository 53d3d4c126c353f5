Feature: Decimate

  @ruling:decimate:24947584 @cr:115.3
  Rule: One object can fill several target slots

    Scenario: Ornithopter is both the artifact and the creature
      Given Bob controls "Ornithopter", "Glorious Anthem" and "Forest"
      And Alice has "Decimate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Decimate" targeting "Ornithopter", "Ornithopter", "Glorious Anthem" and "Forest"
      Then Bob controls no permanents
