Feature: Dauthi Voidwalker

  @ruling:dauthi-voidwalker:ca7f72a2 @cr:509.1b @cr:702.28b
  Rule: A blocker must get past every evasion ability

    Scenario: With flying added, a shadow creature cannot block it
      Given Alice controls "Dauthi Voidwalker"
      And Bob controls "Soltari Foot Soldier"
      And Alice has "Jump" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Jump" targeting "Dauthi Voidwalker"
      And Alice attacks Bob with "Dauthi Voidwalker"
      Then Bob cannot block "Dauthi Voidwalker" with "Soltari Foot Soldier"
      And "Dauthi Voidwalker" has shadow

  @ruling:dauthi-voidwalker:450e62f4 @cr:701.9a @cr:614.6
  Rule: A card exiled instead is still discarded

    Scenario: Megrim triggers
      Given Alice controls "Dauthi Voidwalker" and "Megrim"
      And Bob has "Grizzly Bears" in hand
      And Alice has "Mind Rot" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Mind Rot" targeting Bob
      Then "Grizzly Bears" is in exile
      And Bob has 18 life

  @ruling:dauthi-voidwalker:496543ad @cr:111.7 @cr:700.4
  Rule: Tokens still die

    Scenario: A Soldier token triggers Blood Artist while a card does not
      Given Alice controls "Dauthi Voidwalker" and "Blood Artist"
      And Bob controls 1 1/1 white Soldier creature token
      And Bob controls "Grizzly Bears"
      And Alice has "Shock" and "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Grizzly Bears"
      And Alice casts "Lightning Bolt" targeting the "Soldier" token
      And the top of the stack resolves
      Then "Blood Artist" has triggered 1 time

  @ruling:dauthi-voidwalker:f573fed2 @cr:614.6 @cr:700.4
  Rule: Opposing creature cards do not die

    Scenario: Doomed Traveler leaves no Spirit
      Given Alice controls "Dauthi Voidwalker"
      And Bob controls "Doomed Traveler"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Doomed Traveler"
      Then "Doomed Traveler" is in exile
      And Bob controls no tokens

  @ruling:dauthi-voidwalker:94cbfac8 @cr:117.1a @cr:305.1
  Rule: The chosen card is played at its usual times

    Scenario: A creature chosen in combat waits for the main phase
      Given Alice controls "Dauthi Voidwalker"
      And Bob controls "Grizzly Bears"
      When Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the game moves to the beginning of combat step
      And Alice activates and resolves "Dauthi Voidwalker"
      Then Alice cannot cast "Grizzly Bears"
      When the game moves to the second main phase
      And Alice casts and resolves "Grizzly Bears"
      Then Alice controls "Grizzly Bears"

    Scenario: A land chosen in combat waits too
      Given Alice controls "Dauthi Voidwalker"
      And Bob controls "Forest"
      When Alice applies the effect "Destroy target land." targeting "Forest"
      And the game moves to the beginning of combat step
      And Alice activates and resolves "Dauthi Voidwalker"
      Then Alice cannot play "Forest"
      When the game moves to the second main phase
      And Alice plays "Forest"
      Then Alice controls "Forest"

  @ruling:dauthi-voidwalker:f8a8a930 @cr:118.9a @cr:118.9d
  Rule: The free spell takes additional costs but no other alternative cost

    Scenario: Burst Lightning can be kicked
      Given Alice controls "Dauthi Voidwalker" and 4 "Swamp"
      And Bob has "Burst Lightning" in hand
      When Bob applies the effect "Discard a card."
      And Alice activates and resolves "Dauthi Voidwalker"
      And Alice casts and resolves "Burst Lightning" kicked targeting Bob
      Then Bob has 16 life
      And Alice controls 4 tapped lands

    Scenario: Cyclonic Rift cannot be overloaded
      Given Alice controls "Dauthi Voidwalker"
      And Bob controls "Grizzly Bears"
      And Bob has "Cyclonic Rift" in hand
      And Alice has unlimited mana
      When Bob applies the effect "Discard a card."
      And Alice activates and resolves "Dauthi Voidwalker"
      Then Alice cannot cast "Cyclonic Rift" using overload
      And Alice can cast "Cyclonic Rift" targeting "Grizzly Bears"

    Scenario: Village Rites still needs a creature
      Given Alice controls "Dauthi Voidwalker"
      And Bob has "Village Rites" in hand
      When Bob applies the effect "Discard a card."
      And Alice activates and resolves "Dauthi Voidwalker"
      Then Alice cannot cast "Village Rites"
      When "Grizzly Bears" enters under Alice's control
      And Alice casts and resolves "Village Rites"
      Then "Grizzly Bears" was sacrificed

  @ruling:dauthi-voidwalker:d300a5e1 @cr:107.3b
  Rule: Cast for free, X is zero

    Scenario: Blaze cannot be cast for more
      Given Alice controls "Dauthi Voidwalker"
      And Bob has "Blaze" in hand
      And Alice has unlimited mana
      When Bob applies the effect "Discard a card."
      And Alice activates and resolves "Dauthi Voidwalker"
      Then Alice cannot cast "Blaze" with X=3 targeting Bob
      When Alice casts and resolves "Blaze" with X=0 targeting Bob
      Then "Blaze" was cast
      And Bob has 20 life
