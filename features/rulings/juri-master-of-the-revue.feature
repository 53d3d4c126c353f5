Feature: Juri, Master of the Revue

  @ruling:juri-master-of-the-revue:c2728cb4 @cr:608.2h
  Rule: Her last power sets the damage

    Scenario: After Giant Growth she deals four
      Given Alice controls "Juri, Master of the Revue"
      And Alice has "Giant Growth" in hand
      And Bob has "Murder" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Juri, Master of the Revue"
      And Bob casts and resolves "Murder" targeting "Juri, Master of the Revue"
      And Alice targets Bob
      Then Bob has 16 life
