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

  @ruling:juri-master-of-the-revue:a1ba8431 @cr:603.2
  Rule: It rewards sacrifices but offers none

    Scenario: It takes a Treasure's own ability to grow it
      Given Alice controls "Juri, Master of the Revue" and "Grizzly Bears"
      And Alice controls 1 Treasure token
      And Alice has unlimited mana
      Then Alice cannot activate "Juri, Master of the Revue"
      When Alice taps the "Treasure" token for {R}
      And the stack resolves
      Then "Juri, Master of the Revue" has 1 +1/+1 counter
