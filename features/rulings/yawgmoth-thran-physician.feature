Feature: Yawgmoth, Thran Physician

  @ruling:yawgmoth-thran-physician:0ead21d9 @cr:702.16a
  Rule: Only the creature type is meant

    Scenario: A player's Shock hurts him but a Human pinger cannot aim at him
      Given Alice controls "Yawgmoth, Thran Physician" and "Prodigal Sorcerer"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Yawgmoth, Thran Physician"
      Then "Yawgmoth, Thran Physician" has 2 damage
      And Alice cannot activate "Prodigal Sorcerer" targeting "Yawgmoth, Thran Physician"

  @ruling:yawgmoth-thran-physician:864e4e62 @cr:608.2b
  Rule: No target still draws, a lost target does not

    Scenario: With no target
      Given Alice controls "Yawgmoth, Thran Physician" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves ability 1 of "Yawgmoth, Thran Physician" sacrificing "Grizzly Bears" targeting nothing
      Then Alice has 1 card in hand

    Scenario: With a target that is bounced
      Given Alice controls "Yawgmoth, Thran Physician" and "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has unlimited mana
      When Alice activates ability 1 of "Yawgmoth, Thran Physician" sacrificing "Grizzly Bears" targeting "Hill Giant"
      And Alice applies the effect "Return target permanent to its owner's hand." targeting "Hill Giant"
      And the stack resolves
      Then Alice has no cards in hand
      And Alice has 19 life
