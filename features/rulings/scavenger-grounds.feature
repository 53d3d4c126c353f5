Feature: Scavenger Grounds

  @ruling:scavenger-grounds:2d20d378 @cr:602.2b
  Rule: The sacrificed Desert is exiled with everything else

    Scenario: Another Desert ends in exile
      Given Alice controls "Scavenger Grounds" and "Sunscorched Desert"
      And Bob has "Grizzly Bears" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Scavenger Grounds" sacrificing "Sunscorched Desert"
      Then "Sunscorched Desert" is in exile
      And "Grizzly Bears" is in exile

  @ruling:scavenger-grounds:88ed8738
  Rule: It may be its own sacrifice

    Scenario: It is the only Desert
      Given Alice controls "Scavenger Grounds"
      And Bob has "Grizzly Bears" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Scavenger Grounds" sacrificing "Scavenger Grounds"
      Then "Scavenger Grounds" is in exile
      And "Grizzly Bears" is in exile
