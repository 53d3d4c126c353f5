Feature: Worldwalker Helm

  @ruling:worldwalker-helm:72954e84 @cr:707.5
  Rule: The copied token's entry abilities work

    Scenario: A copy of a token Wellspring draws
      Given Alice controls "Worldwalker Helm" and "Ichor Wellspring"
      And Alice has unlimited mana
      When Alice applies the effect "Create a token that's a copy of target artifact." targeting "Ichor Wellspring"
      And the stack resolves
      And Alice activates and resolves "Worldwalker Helm" targeting the "Ichor Wellspring" token
      Then Alice has 2 cards in hand

  @ruling:worldwalker-helm:5ead9c05 @cr:107.3m
  Rule: A copied X is zero

    Scenario: A copy of a token Serpent has no counters
      Given Alice controls "Worldwalker Helm" and "Glorious Anthem"
      And Alice has "Stonecoil Serpent" in hand
      And Alice has unlimited mana
      When Alice casts "Stonecoil Serpent" with X=3
      And Alice applies the effect "Copy target creature spell." targeting "Stonecoil Serpent"
      And the stack resolves
      And Alice activates and resolves "Worldwalker Helm" targeting the "Stonecoil Serpent" token
      Then Alice controls 1 1/1 Snake token
      And Alice controls 1 4/4 Snake token

  @ruling:worldwalker-helm:5c063859 @cr:707.3
  Rule: A token that is a copy passes on what it copies

    Scenario: A second token Sol Ring
      Given Alice controls "Worldwalker Helm" and "Sol Ring"
      And Alice has unlimited mana
      When Alice applies the effect "Create a token that's a copy of target artifact." targeting "Sol Ring"
      And Alice activates and resolves "Worldwalker Helm" targeting the "Sol Ring" token
      Then Alice controls 2 tokens named "Sol Ring"

  @ruling:worldwalker-helm:037ea2b6 @cr:614.1a
  Rule: The Map shares how the tokens enter but not their abilities

    Scenario: A tapped Thopter brings a tapped Map that does not fly
      Given Alice controls "Worldwalker Helm"
      When Alice applies the effect "Create a tapped 1/1 colorless Thopter artifact creature token with flying."
      Then the "Map" token is tapped
      And the "Map" token does not have flying

  @ruling:worldwalker-helm:16786202 @cr:707.2
  Rule: Status is not copied

    Scenario: A copy of a tapped Treasure is untapped
      Given Alice controls "Worldwalker Helm"
      And Alice controls 1 tapped Treasure token
      And Alice has unlimited mana
      When Alice activates and resolves "Worldwalker Helm" targeting the "Treasure" token
      Then Alice controls 1 untapped Treasure token

  @ruling:worldwalker-helm:5094dc91 @cr:614.1a
  Rule: Any artifact token brings a Map

    Scenario: A Clue does
      Given Alice controls "Worldwalker Helm"
      And Alice has "Thraben Inspector" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Thraben Inspector"
      Then Alice controls 1 Clue token
      And Alice controls 1 Map token

  @ruling:worldwalker-helm:0f452c28 @cr:111.2
  Rule: What counts is who creates the tokens

    Scenario: Bob's spell gives Alice Treasures and a Map
      Given Alice controls "Worldwalker Helm"
      And Alice has "Divination" in hand
      And Bob has "An Offer You Can't Refuse" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Divination"
      And Bob casts and resolves "An Offer You Can't Refuse" targeting "Divination"
      Then Alice controls 2 Treasure tokens
      And Alice controls 1 Map token
