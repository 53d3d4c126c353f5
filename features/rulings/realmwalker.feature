Feature: Realmwalker

  @ruling:realmwalker:7a1f2cc6 @cr:205.3m
  Rule: Only a real creature type may be named

    Scenario: Equipment is refused and Elk accepted
      Given Alice has "Realmwalker" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Realmwalker"
      Then Alice cannot choose the type Equipment
      And Alice can choose the type Elk

  @ruling:realmwalker:c9d8fcc7 @cr:607.5a
  Rule: With no type chosen nothing can be cast with it

    Scenario: The Bears are out of reach until it re-enters
      Given Alice controls "Realmwalker"
      And the top of Alice's library is "Grizzly Bears"
      And Alice has unlimited mana
      Then Alice cannot cast "Grizzly Bears"
      When Alice applies the effect "Exile target creature, then return it to the battlefield under its owner's control." targeting "Realmwalker"
      And Alice chooses the type Bear
      Then Alice can cast "Grizzly Bears"

  @ruling:realmwalker:ba2d54de @cr:601.3
  Rule: Normal timing applies

    Scenario: The Bears wait for the main phase
      Given it is Alice's draw step
      And Alice controls "Realmwalker" with the type Bear chosen
      And the top of Alice's library is "Grizzly Bears"
      And Alice has unlimited mana
      Then Alice cannot cast "Grizzly Bears"
      When the game moves to the first main phase
      And Alice casts and resolves "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield

  @ruling:realmwalker:58dc71d3 @cr:601.2f
  Rule: The spell is paid for as usual, kicker included

    Scenario: Kavu Titan is kicked from the library
      Given Alice controls "Realmwalker" with the type Kavu chosen
      And Alice controls 5 "Forest"
      And the top of Alice's library is "Kavu Titan"
      When Alice casts and resolves "Kavu Titan" kicked
      Then "Kavu Titan" is 5/5
      And Alice controls 5 tapped lands

  @ruling:realmwalker:59e68b88 @cr:702.29a
  Rule: The top card is not in hand

    Scenario: It can be cast but not cycled
      Given Alice controls "Realmwalker" with the type Beast chosen
      And the top of Alice's library is "Barkhide Mauler"
      And Alice has unlimited mana
      Then Alice cannot activate "Barkhide Mauler"
      When Alice casts and resolves "Barkhide Mauler"
      Then "Barkhide Mauler" is on the battlefield

  @ruling:realmwalker:0d5365d3 @cr:401.5
  Rule: Its controller may look at any time, with no priority and no stack

    Scenario: Alice looks while Bob holds priority
      Given it is Bob's turn
      And Alice controls "Realmwalker" with the type Elf chosen
      And the top of Alice's library is "Shock"
      And Bob has "Divination" in hand
      And Bob has unlimited mana
      When Bob casts "Divination"
      And Alice looks at "Shock"
      Then the stack is "Divination"
      And Bob has priority
      And Bob cannot look at "Shock"

    Scenario: Alice looks in the middle of a resolution
      Given Alice controls "Realmwalker" with the type Elf chosen
      And Alice has 2 "Forest" and "Island" in hand
      And the top of Alice's library is "Shock"
      When Bob applies the effect "Target player discards a card." targeting Alice
      Then Alice can look at "Shock" while choosing
