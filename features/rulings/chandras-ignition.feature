Feature: Chandra's Ignition

  @ruling:chandras-ignition:d0f538a6 @cr:120.7 @cr:702.16e
  Rule: The creature deals the damage

    Scenario: Green Bears get through protection from red
      Given Alice controls "Grizzly Bears"
      And Bob controls "Silver Knight"
      And Alice has "Chandra's Ignition" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Chandra's Ignition" targeting "Grizzly Bears"
      Then Bob has "Silver Knight" in graveyard
      And Bob has 18 life

  @ruling:chandras-ignition:378ce0ab @cr:608.2h
  Rule: Power is read on resolution

    Scenario: Giant Growth in response makes it five
      Given Alice controls "Grizzly Bears"
      And Alice has "Chandra's Ignition" and "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts "Chandra's Ignition" targeting "Grizzly Bears"
      And Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      Then Bob has 15 life

  @ruling:chandras-ignition:b504ef5c @cr:608.2b
  Rule: No creature, no damage

    Scenario: The Bears are killed in response
      Given Alice controls "Grizzly Bears"
      And Alice has "Chandra's Ignition" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Chandra's Ignition" targeting "Grizzly Bears"
      And Bob casts and resolves "Shock" targeting "Grizzly Bears"
      Then Alice has "Chandra's Ignition" in graveyard
      And Bob has 20 life
