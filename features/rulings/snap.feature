Feature: Snap

  @ruling:snap:0c881522
  Rule: Fewer than two lands may be untapped

    Scenario: Just one
      Given Alice controls 2 "Island" tapped
      And Bob controls "Grizzly Bears"
      And Alice has "Snap" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Snap" targeting "Grizzly Bears"
      And Alice chooses the first "Island"
      Then Alice controls 1 untapped land
      And "Grizzly Bears" is in Bob's hand
