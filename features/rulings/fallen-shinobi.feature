Feature: Fallen Shinobi

  @ruling:fallen-shinobi:3451127e @cr:510.4 @cr:702.49a
  Rule: A Ninja that comes in after first-strike damage deals regular damage

    Scenario: The Knight hits for two and the Shinobi for five
      Given Alice controls "Youthful Knight"
      And Alice has "Fallen Shinobi" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Youthful Knight"
      And the game moves to the first-strike damage step
      And Alice activates and resolves "Fallen Shinobi" returning "Youthful Knight"
      And combat ends
      Then Bob has 13 life

    Scenario: It deals its damage even with first strike of its own
      Given Alice controls "Grizzly Bears" and "Knighthood"
      And Alice has "Fallen Shinobi" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And the game moves to the first-strike damage step
      And Alice activates and resolves "Fallen Shinobi" returning "Grizzly Bears"
      And combat ends
      Then "Fallen Shinobi" has first strike
      And Bob has 13 life

  @ruling:fallen-shinobi:a7237aba @cr:508.4
  Rule: The Ninja is attacking but never attacked

    Scenario: Hellrider triggers only for the Bears
      Given Alice controls "Grizzly Bears" and "Hellrider"
      And Alice has "Fallen Shinobi" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And the game moves to the declare blockers step
      And Alice activates and resolves "Fallen Shinobi" returning "Grizzly Bears"
      Then "Fallen Shinobi" is attacking
      And "Hellrider" has triggered 1 time

  @ruling:fallen-shinobi:b5b072bb @cr:702.49c @cr:508.4
  Rule: The Ninja attacks whatever the returned creature was attacking

    Scenario: It takes over the attack on a planeswalker
      Given Alice controls "Grizzly Bears"
      And Bob controls "Jace Beleren"
      And Alice has "Fallen Shinobi" in hand
      And Alice has unlimited mana
      When Alice attacks "Jace Beleren" with "Grizzly Bears"
      And the game moves to the declare blockers step
      And Alice activates and resolves "Fallen Shinobi" returning "Grizzly Bears"
      Then Alice has no choice to make
      When combat ends
      Then "Jace Beleren" is in Bob's graveyard
      And Bob has 20 life

    Scenario: It takes over the attack on Carol
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Fallen Shinobi" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Hill Giant"; Carol with "Grizzly Bears"
      And the game moves to the declare blockers step
      And Alice activates and resolves "Fallen Shinobi" returning "Grizzly Bears"
      And combat ends
      Then Carol has 15 life
      And Bob has 17 life

    Scenario: Put onto the battlefield attacking some other way, it goes where Alice likes
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears"
      And Alice has "Fallen Shinobi" in hand
      When Alice attacks Bob with "Grizzly Bears"
      And Alice applies the effect "Put a creature card from your hand onto the battlefield tapped and attacking."
      And Alice chooses Carol
      And combat ends
      Then Carol has 15 life
      And Bob has 18 life

  @ruling:fallen-shinobi:ae8aab12 @cr:305.2 @cr:307.1
  Rule: The exiled cards keep their usual timing

    Scenario: A sorcery waits for a main phase with an empty stack
      Given Alice controls "Fallen Shinobi"
      And the top of Bob's library is "Divination", "Shock"
      When Alice attacks Bob with "Fallen Shinobi"
      And combat damage is dealt
      And the stack resolves
      Then Alice cannot cast "Divination"
      And Alice can cast "Shock" targeting Bob
      When combat ends
      And Alice casts "Shock" targeting Bob
      Then Alice cannot cast "Divination"
      When the stack resolves
      Then Alice can cast "Divination"

    Scenario: A land waits for a main phase and uses the land play
      Given Alice controls "Fallen Shinobi"
      And the top of Bob's library is "Forest", "Island"
      When Alice attacks Bob with "Fallen Shinobi"
      And combat damage is dealt
      And the stack resolves
      Then Alice cannot play "Forest"
      When combat ends
      And Alice plays "Forest"
      Then Alice controls "Forest"
      And Alice cannot play "Island"
