Feature: Bear Umbra

  @ruling:bear-umbra:45f2f163 @cr:303.4e @cr:109.5
  Rule: The creature's controller untaps

    Scenario: Bob's lands untap under Alice's Aura
      Given it is Bob's turn
      And Bob controls "Grizzly Bears"
      And Bob controls "Forest" tapped
      And Alice controls "Island" tapped
      And Alice controls "Bear Umbra" attached to "Grizzly Bears"
      When Bob attacks Alice with "Grizzly Bears"
      And the stack resolves
      Then "Forest" is untapped
      And "Island" is tapped

  @ruling:bear-umbra:827d55ac @cr:702.12b @cr:702.89a
  Rule: An indestructible creature never needs the armor

    Scenario: Murder leaves the Aura in place
      Given Alice controls "Darksteel Myr"
      And Alice controls "Bear Umbra" attached to "Darksteel Myr"
      And Bob has "Murder" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Murder" targeting "Darksteel Myr"
      Then Bob has "Murder" in graveyard
      And "Bear Umbra" is attached to "Darksteel Myr"
      And "Darksteel Myr" is 2/3

  @ruling:bear-umbra:06b9dca1 @cr:702.89a
  Rule: The armor is not optional

    Scenario: Alice cannot let her creature die
      Given Alice controls "Grizzly Bears"
      And Alice controls "Bear Umbra" attached to "Grizzly Bears"
      And Alice has "Murder" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Murder" targeting "Grizzly Bears"
      Then Alice has no choice to make
      And Alice has "Bear Umbra" in graveyard
      And "Grizzly Bears" is on the battlefield

  @ruling:bear-umbra:dd8a18c0 @cr:702.89a @cr:704.5g
  Rule: It answers lethal damage too, and clears it

    Scenario: The Bears survive four damage unmarked
      Given Alice controls "Grizzly Bears"
      And Alice controls "Bear Umbra" attached to "Grizzly Bears"
      And Bob has "Burst Lightning" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Burst Lightning" kicked targeting "Grizzly Bears"
      Then Alice has "Bear Umbra" in graveyard
      And "Grizzly Bears" has 0 damage
      And "Grizzly Bears" is on the battlefield

  @ruling:bear-umbra:cb492df8 @cr:702.89a @cr:616.1
  Rule: Of two Umbras the creature's controller gives up one

    Scenario: Hyena Umbra is kept
      Given Alice controls "Grizzly Bears"
      And Alice controls "Bear Umbra" attached to "Grizzly Bears"
      And Alice controls "Hyena Umbra" attached to "Grizzly Bears"
      And Bob has "Murder" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Murder" targeting "Grizzly Bears"
      And Alice applies "Bear Umbra" first
      Then Alice has "Bear Umbra" in graveyard
      And "Hyena Umbra" is attached to "Grizzly Bears"

  @ruling:bear-umbra:0a3ad29b @cr:704.7
  Rule: One Umbra covers lethal damage and deathtouch together

    Scenario: The Elves survive a deathtouch hit of lethal size
      Given Alice controls "Llanowar Elves"
      And Alice controls "Bear Umbra" attached to "Llanowar Elves"
      And Bob controls "Wurmcoil Engine"
      When Alice attacks Bob with "Llanowar Elves"
      And Bob blocks "Llanowar Elves" with "Wurmcoil Engine"
      And combat ends
      Then Alice has "Bear Umbra" in graveyard
      And "Llanowar Elves" is on the battlefield

  @ruling:bear-umbra:28471da7 @cr:702.89a
  Rule: It works while being destroyed itself

    Scenario: The Bears survive a sweep of everything
      Given Alice controls "Grizzly Bears"
      And Alice controls "Bear Umbra" attached to "Grizzly Bears"
      And Alice has "Akroma's Vengeance" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Akroma's Vengeance"
      Then Alice has "Bear Umbra" in graveyard
      And "Grizzly Bears" is on the battlefield

  @ruling:bear-umbra:dd255a8c @cr:702.89a @cr:701.19c
  Rule: It is not regeneration

    Scenario: Terminate is stopped and the Bears stay untapped
      Given Alice controls "Grizzly Bears"
      And Alice controls "Bear Umbra" attached to "Grizzly Bears"
      And Bob has "Terminate" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Terminate" targeting "Grizzly Bears"
      Then "Grizzly Bears" is untapped and on the battlefield
      And Alice has "Bear Umbra" in graveyard

  @ruling:bear-umbra:2a02311d @cr:704.5f @cr:701.21a
  Rule: It does not help against sacrifice

    Scenario: Diabolic Edict takes the enchanted Bears
      Given Alice controls "Grizzly Bears"
      And Alice controls "Bear Umbra" attached to "Grizzly Bears"
      And Bob has "Diabolic Edict" in hand
      And Bob has unlimited mana
      Then "Grizzly Bears" is 4/4
      When Bob casts and resolves "Diabolic Edict" targeting Alice
      Then Alice has "Grizzly Bears" and "Bear Umbra" in graveyard
