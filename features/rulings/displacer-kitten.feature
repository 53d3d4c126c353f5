Feature: Displacer Kitten

  @ruling:displacer-kitten:0f5667fc @cr:400.7 @cr:704.5m
  Rule: The permanent comes back new

    Scenario: The Bears lose their counter and Aura
      Given Alice controls "Displacer Kitten"
      And Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice controls "Holy Strength" attached to "Grizzly Bears"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      And Alice targets "Grizzly Bears"
      Then "Grizzly Bears" is 2/2
      And Alice has "Holy Strength" in graveyard
