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

  @ruling:scavenger-grounds:a244c0bc @cr:205.3i
  Rule: Being a Desert gives no ability, but other cards can look for it

    Scenario: It has only its two printed abilities
      Given Alice controls "Scavenger Grounds"
      Then "Scavenger Grounds" is a Desert
      And "Scavenger Grounds" has 2 activated abilities
      And "Scavenger Grounds" could produce {C}

    Scenario: Sand Strangler finds a Desert
      Given Alice controls "Scavenger Grounds"
      And Bob controls "Hill Giant"
      When "Sand Strangler" enters under Alice's control
      And Alice targets "Hill Giant"
      And the stack resolves
      And Alice chooses yes
      Then "Hill Giant" died
