Feature: Fake Your Own Death

  @ruling:fake-your-own-death:2414e3db @cr:603.3a
  Rule: The creature's controller gets the Treasure

    Scenario: Cast on Bob's Bears it pays Bob
      Given Bob controls "Grizzly Bears"
      And Alice has "Fake Your Own Death" and "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fake Your Own Death" targeting "Grizzly Bears"
      And Alice casts and resolves "Shock" targeting "Grizzly Bears"
      Then Bob controls 1 Treasure token
      And Alice controls no tokens

  @ruling:fake-your-own-death:a10cd387 @cr:111.8
  Rule: A token stays dead but still pays

    Scenario: The Soldier leaves a Treasure
      Given Alice controls 1 1/1 white Soldier creature token
      And Alice has "Fake Your Own Death" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Fake Your Own Death" targeting the "Soldier" token
      And Bob casts and resolves "Shock" targeting the "Soldier" token
      Then Alice controls 1 Treasure token
      And Alice controls no creatures
