Feature: Avacyn, Angel of Hope

  @ruling:avacyn-angel-of-hope:6a04687d @cr:704.5g
  Rule: Damage shrugged off becomes lethal once she leaves

    Scenario: Bolted Bears die when Avacyn is bounced
      Given Alice controls "Avacyn, Angel of Hope" and "Grizzly Bears"
      And Bob has "Lightning Bolt" and "Unsummon" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Lightning Bolt" targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
      When Bob casts and resolves "Unsummon" targeting "Avacyn, Angel of Hope"
      Then Alice has "Grizzly Bears" in graveyard

  @ruling:avacyn-angel-of-hope:202e4677 @cr:704.5i
  Rule: Indestructible planeswalkers still die at zero loyalty

    Scenario: A Bolt finishes Jace
      Given Alice controls "Avacyn, Angel of Hope" and "Jace Beleren"
      And Bob has "Lightning Bolt" in hand
      And Bob has unlimited mana
      Then "Jace Beleren" has indestructible
      When Bob casts and resolves "Lightning Bolt" targeting "Jace Beleren"
      Then Alice has "Jace Beleren" in graveyard
