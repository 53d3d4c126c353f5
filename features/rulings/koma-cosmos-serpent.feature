Feature: Koma, Cosmos Serpent

  @ruling:koma-cosmos-serpent:452b0128 @cr:101.2
  Rule: Counterspells may target it, and their other effects happen

    Scenario: Dismiss fails to counter but draws
      Given Alice has "Koma, Cosmos Serpent" in hand
      And Bob has "Dismiss" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Koma, Cosmos Serpent"
      And Bob casts and resolves "Dismiss" targeting "Koma, Cosmos Serpent"
      Then "Koma, Cosmos Serpent" is on the battlefield
      And Bob has 1 card in hand

  @ruling:koma-cosmos-serpent:f42ac434 @cr:606.2
  Rule: Loyalty abilities are activated abilities

    Scenario: Jace is locked for the turn
      Given it is Bob's turn
      And Alice controls "Koma, Cosmos Serpent"
      And Alice controls 1 3/3 blue Serpent creature token
      And Bob controls "Jace Beleren"
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates and resolves "Koma, Cosmos Serpent" choosing mode 1 targeting "Jace Beleren"
      Then Bob cannot activate the "+2" ability of "Jace Beleren"

  @ruling:koma-cosmos-serpent:49572a01
  Rule: Any Serpent but Koma can be sacrificed

    Scenario: Sea Serpent pays for it
      Given Alice controls "Koma, Cosmos Serpent" and "Island"
      And Alice has "Sea Serpent" in hand
      And Alice has unlimited mana
      Then Alice cannot activate "Koma, Cosmos Serpent"
      When Alice casts and resolves "Sea Serpent"
      And Alice activates and resolves "Koma, Cosmos Serpent" choosing mode 2
      Then "Koma, Cosmos Serpent" has indestructible

  @ruling:koma-cosmos-serpent:333f2fa9 @cr:609.3
  Rule: A tapped permanent can still be locked

    Scenario: Tapped Shivan Dragon cannot pump
      Given Alice controls "Koma, Cosmos Serpent"
      And Alice controls 1 3/3 blue Serpent creature token
      And Bob controls "Shivan Dragon" tapped
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates and resolves "Koma, Cosmos Serpent" choosing mode 1 targeting "Shivan Dragon"
      Then Bob cannot activate "Shivan Dragon"

  @ruling:koma-cosmos-serpent:dc9e8494 @cr:605.1a
  Rule: Mana abilities are locked too

    Scenario: The Altar cannot be used
      Given Alice controls "Koma, Cosmos Serpent"
      And Alice controls 1 3/3 blue Serpent creature token
      And Bob controls "Ashnod's Altar" and "Grizzly Bears"
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates and resolves "Koma, Cosmos Serpent" choosing mode 1 targeting "Ashnod's Altar"
      Then Bob cannot activate "Ashnod's Altar"
