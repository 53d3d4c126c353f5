Feature: Urabrask the Hidden

  @ruling:urabrask-the-hidden:156d63d7 @cr:614.12
  Rule: A creature that arrives together with it is not tapped

    Scenario: Exhume brings Bob's Bears back untapped, and his next creature is tapped
      Given Alice has "Urabrask the Hidden" in graveyard
      And Bob has "Grizzly Bears" in graveyard
      And Alice has "Exhume" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Exhume"
      Then "Urabrask the Hidden" is on the battlefield
      And "Grizzly Bears" is on the battlefield and untapped
      When "Hill Giant" enters under Bob's control
      Then "Hill Giant" is tapped
