Feature: Shadowspear

  @ruling:shadowspear:e8759d31
  Rule: The stripping ability works unattached

    Scenario: A loose spear strips indestructible
      Given Alice controls "Shadowspear"
      And Bob controls "Darksteel Myr"
      And Alice has unlimited mana
      When Alice activates and resolves the "{1}" ability of "Shadowspear"
      Then "Darksteel Myr" does not have indestructible

  @ruling:shadowspear:445bd1c9 @cr:611.2c
  Rule: Later arrivals keep their protections

    Scenario: Only the earlier creature is stripped
      Given Alice controls "Shadowspear"
      And Bob controls "Gladecover Scout"
      And Alice has unlimited mana
      When Alice activates and resolves the "{1}" ability of "Shadowspear"
      And "Darksteel Myr" enters under Bob's control
      Then "Darksteel Myr" has indestructible
      And "Gladecover Scout" does not have hexproof

  @ruling:shadowspear:9378f687 @cr:704.5g
  Rule: Earlier damage kills once indestructible is gone

    Scenario: A shocked Darksteel Myr dies
      Given Alice controls "Shadowspear"
      And Bob controls "Darksteel Myr"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Darksteel Myr"
      And Alice activates and resolves the "{1}" ability of "Shadowspear"
      Then "Darksteel Myr" is in Bob's graveyard
