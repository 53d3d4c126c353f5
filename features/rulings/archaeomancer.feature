Feature: Archaeomancer

  @ruling:archaeomancer:978bcb40 @cr:603.3d @cr:608.2n
  Rule: The spell that brought it back is a legal target

    Scenario: Zombify returns to hand
      Given Alice has "Archaeomancer" in graveyard
      And Alice has "Zombify" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Zombify" targeting "Archaeomancer"
      Then Alice has "Zombify" in hand
      And "Archaeomancer" is on the battlefield
