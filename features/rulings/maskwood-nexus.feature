Feature: Maskwood Nexus

  @ruling:maskwood-nexus:e2a3c129 @cr:614.12
  Rule: Entry replacements see the added types

    Scenario: Bears get Bramblewood Paragon's Warrior counter
      Given Alice controls "Maskwood Nexus" and "Bramblewood Paragon"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      Then "Grizzly Bears" has 1 +1/+1 counter

  @ruling:maskwood-nexus:a635ef79 @cr:702.73a
  Rule: Only its tokens keep every type once it is gone

    Scenario: The token stays a Goblin and the Bears do not
      Given Alice controls "Maskwood Nexus" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Maskwood Nexus"
      And Alice applies the effect "Destroy target permanent." targeting "Maskwood Nexus"
      Then the "Shapeshifter" token is a Goblin
      And "Grizzly Bears" is not a Goblin

  @ruling:maskwood-nexus:990caf01 @cr:702.73a
  Rule: A changeling has every creature type

    Scenario: The token gets an Elf lord's bonus
      Given Alice controls "Maskwood Nexus" and "Elvish Archdruid"
      And Alice has unlimited mana
      When Alice activates and resolves "Maskwood Nexus"
      And Alice applies the effect "Destroy target permanent." targeting "Maskwood Nexus"
      Then the "Shapeshifter" token is 3/3
      And the "Shapeshifter" token is a Coward

  @ruling:maskwood-nexus:aecccacd @cr:613.1d
  Rule: A new creature type overwrites changeling

    Scenario: The token becomes only a Frog and keeps the keyword
      Given Alice controls "Maskwood Nexus"
      And Alice has unlimited mana
      When Alice activates and resolves "Maskwood Nexus"
      And the "Shapeshifter" token is called "mask"
      And Alice applies the effect "Destroy target permanent." targeting "Maskwood Nexus"
      And Alice applies the effect "Target creature becomes a Frog until end of turn." targeting "mask"
      Then "mask" is not an Elf
      And "mask" has changeling

  @ruling:maskwood-nexus:362b88b6 @cr:613.1d @cr:613.1f
  Rule: Losing changeling does not lose the types

    Scenario: A silenced token is still a Goat
      Given Alice controls "Maskwood Nexus"
      And Alice has unlimited mana
      When Alice activates and resolves "Maskwood Nexus"
      And Alice applies the effect "Destroy target permanent." targeting "Maskwood Nexus"
      And Alice applies the effect "Target creature loses all abilities until end of turn." targeting the "Shapeshifter" token
      Then the "Shapeshifter" token is a Goat
      And the "Shapeshifter" token has no abilities

  @ruling:maskwood-nexus:bbe415da @cr:702.73a @cr:604.3
  Rule: Changeling defines a characteristic, and works in every zone

    Scenario: A changeling card is a Goblin wherever it is
      Given Bob has "Woodland Changeling" and "Grizzly Bears" in hand
      And Bob has "Woodland Changeling" in graveyard
      And Bob has "Woodland Changeling" in exile
      And the top of Bob's library is "Woodland Changeling"
      Then Bob has 1 Goblin card in hand
      And Bob has 1 Goblin card in graveyard
      And Bob has 1 Goblin card in exile
      And Bob has 1 Goblin card in library

    Scenario: The token keeps every type without the Nexus
      Given Alice controls "Maskwood Nexus"
      And Alice has unlimited mana
      When Alice activates and resolves "Maskwood Nexus"
      And Bob applies the effect "Destroy target artifact." targeting "Maskwood Nexus"
      Then Alice controls 1 Elf Goblin token

    Scenario: An older Conspiracy still overrides the token's changeling
      Given Alice controls "Conspiracy" with the type Goblin chosen
      And Alice controls "Maskwood Nexus"
      And Alice has unlimited mana
      When Alice activates and resolves "Maskwood Nexus"
      And Bob applies the effect "Destroy target artifact." targeting "Maskwood Nexus"
      Then Alice controls 1 Goblin token
      And Alice controls no Elf tokens
