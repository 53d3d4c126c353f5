Feature: Enchantments

  @cr:303.1 @cr:303.2
  Rule: An enchantment is cast in your main phase onto an empty stack and resolves onto your side

    Scenario: The anthem does nothing until it resolves
      Given Alice controls "Grizzly Bears"
      And Alice has "Glorious Anthem" and "Exploration" in hand
      And Alice has unlimited mana
      When Alice casts "Glorious Anthem"
      Then "Grizzly Bears" is 2/2
      And Alice cannot cast "Exploration"
      When the stack resolves
      Then Alice controls "Glorious Anthem"
      And "Grizzly Bears" is 3/3

  @cr:303.3
  Rule: An enchantment can have several subtypes

    Scenario: A Curse is also an Aura
      Given Alice controls "Curse of the Pierced Heart" attached to Bob
      And Alice controls "Glorious Anthem"
      When Alice applies the effect "Destroy all Curses."
      Then "Curse of the Pierced Heart" is an Aura
      And "Curse of the Pierced Heart" is in Alice's graveyard
      And "Glorious Anthem" is on the battlefield

  @cr:303.4 @cr:303.4a @cr:303.4b
  Rule: An Aura targets what its enchant ability names and enters attached to it

    Scenario: Holy Strength goes on a creature and not a land
      Given Alice controls "Grizzly Bears" and "Forest"
      And Alice has "Holy Strength" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Holy Strength" targeting "Forest"
      When Alice casts and resolves "Holy Strength" targeting "Grizzly Bears"
      Then "Holy Strength" is attached to "Grizzly Bears"
      And "Grizzly Bears" is 3/4

    Scenario: A Curse goes on a player
      Given Alice has "Curse of the Pierced Heart" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Curse of the Pierced Heart" targeting Bob
      And the game moves to Bob's upkeep
      And the stack resolves
      Then Bob has 19 life

  @cr:303.4c
  Rule: An Aura with nothing legal to enchant goes to its owner's graveyard

    Scenario: Pacifism follows a bounced creature off the battlefield
      Given Bob controls "Grizzly Bears"
      And Alice controls "Pacifism" attached to "Grizzly Bears"
      And Alice has "Unsummon" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Unsummon" targeting "Grizzly Bears"
      Then "Pacifism" is in Alice's graveyard

    Scenario: A Curse goes when its player leaves
      Given the players are Alice, Bob and Carol
      And Alice controls "Curse of the Pierced Heart" attached to Bob
      When Bob concedes
      Then "Curse of the Pierced Heart" is in Alice's graveyard

  @cr:303.4d
  Rule: An Aura that is a creature enchants nothing

    Scenario: Animated Pacifism goes to the graveyard
      Given Bob controls "Grizzly Bears"
      And Alice controls "Pacifism" attached to "Grizzly Bears"
      When Alice applies the effect "Target enchantment becomes a 2/2 creature in addition to its other types until end of turn." targeting "Pacifism"
      Then "Pacifism" is in Alice's graveyard

  @cr:303.4e
  Rule: An Aura and its host can have different controllers

    Scenario: Only the Aura's controller breathes fire
      Given Bob controls "Grizzly Bears"
      And Alice has "Firebreathing" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Firebreathing" targeting "Grizzly Bears"
      Then "Grizzly Bears" is controlled by Bob
      And Alice can activate "Firebreathing"
      And Bob cannot activate "Firebreathing"

    Scenario: Only the host's controller uses a granted ability
      Given Bob controls "Grizzly Bears"
      And Alice has "Hermetic Study" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Hermetic Study" targeting "Grizzly Bears"
      Then Bob can activate "Grizzly Bears" targeting Alice
      And Alice cannot activate "Grizzly Bears" targeting Bob

  @cr:303.4f
  Rule: An Aura that enters uncast picks a host without targeting

    Scenario: Pacifism lands on a hexproof creature
      Given Alice has "Pacifism" in graveyard
      And Bob controls "Gladecover Scout", "Grizzly Bears" and "Black Knight"
      And Alice has "Replenish" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Replenish"
      Then Alice cannot choose "Black Knight"
      When Alice chooses "Gladecover Scout"
      Then "Pacifism" is attached to "Gladecover Scout"

  @cr:303.4f
  Rule: An Aura that enters without being cast goes on something that it can enchant

    Scenario: Pacifism is offered the creatures without protection, and no land or player
      Given Bob controls "Grizzly Bears", "Hill Giant", "Black Knight" and "Forest"
      And Bob has "Gray Ogre" in graveyard
      When "Pacifism" enters under Alice's control
      Then Alice must choose from "Grizzly Bears" and "Hill Giant"

  @cr:303.4g
  Rule: With no host available the Aura stays where it is

    Scenario: Pacifism never enters
      Given Alice has "Pacifism" and "Glorious Anthem" in graveyard
      And Alice has "Replenish" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Replenish"
      Then "Glorious Anthem" is on the battlefield
      And "Pacifism" did not enter
      And "Pacifism" is in Alice's graveyard

  @cr:303.4h
  Rule: Other permanents cannot enter attached

    Scenario: Sol Ring returns loose
      Given Alice has "Sol Ring" in graveyard
      And Alice controls "Grizzly Bears"
      When Alice applies the effect "Return target artifact card from your graveyard to the battlefield attached to target creature." targeting "Sol Ring" and "Grizzly Bears"
      Then "Sol Ring" is on the battlefield
      And "Sol Ring" is not attached

  @cr:303.4i
  Rule: An Aura told to enter on an illegal host stays where it is

    Scenario: Wild Growth does not come back onto a creature
      Given Alice has "Wild Growth" in graveyard
      And Alice controls "Grizzly Bears" and "Forest"
      When Alice applies the effect "Return target Aura card from your graveyard to the battlefield attached to target creature. You gain 1 life." targeting "Wild Growth" and "Grizzly Bears"
      Then Alice has 21 life
      And "Wild Growth" did not enter

  @cr:303.4j
  Rule: An Aura is not moved to an illegal host

    Scenario: Wild Growth stays on its land
      Given Alice controls "Grizzly Bears" and "Forest"
      And Alice controls "Wild Growth" attached to "Forest"
      And Alice has "Aura Finesse" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Aura Finesse" targeting "Wild Growth" and "Grizzly Bears"
      Then "Aura Finesse" is in Alice's graveyard
      And Alice has 1 card in hand
      And "Wild Growth" is attached to "Forest"

    Scenario: Holy Strength, which can enchant the Bears, moves to them
      Given Alice controls "Grizzly Bears" and "Memnite"
      And Alice controls "Holy Strength" attached to "Memnite"
      And Alice has "Aura Finesse" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Aura Finesse" targeting "Holy Strength" and "Grizzly Bears"
      Then "Holy Strength" is attached to "Grizzly Bears"

  @cr:303.4k
  Rule: An Aura being turned face up picks a host as its face-up self

    Scenario: Black Gift of Doom cannot go on White Knight
      Given Alice controls "Gift of Doom", "Grizzly Bears", "Hill Giant", "Llanowar Elves" and "White Knight"
      And "Gift of Doom" is face down
      When Alice turns "Gift of Doom" face up
      And Alice sacrifices "Llanowar Elves"
      Then Alice cannot choose "White Knight"
      When Alice chooses "Grizzly Bears"
      Then "Grizzly Bears" has deathtouch

  @cr:303.4m
  Rule: "Enchanted creature" means whatever the permanent is attached to

    Scenario: Equipment that speaks of the enchanted creature works
      Given a custom card:
        """
        Charmed Buckler {1}
        Artifact — Equipment
        Enchanted creature gets +0/+2.
        Equip {1}
        """
      And Alice controls "Charmed Buckler" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Charmed Buckler" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 2/4

  @cr:303.7 @cr:303.7a
  Rule: One player's newer Role pushes out their older one

    Scenario: The Monster Role replaces the Cursed Role
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "Create a Cursed Role token attached to target creature." targeting "Grizzly Bears"
      And Alice applies the effect "Create a Monster Role token attached to target creature." targeting "Grizzly Bears"
      Then "Grizzly Bears" is 3/3
      And Alice controls 1 Role token

    Scenario: Roles from two players coexist
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "Create a Monster Role token attached to target creature." targeting "Grizzly Bears"
      And Bob applies the effect "Create a Cursed Role token attached to target creature." targeting "Grizzly Bears"
      Then "Grizzly Bears" is 2/2
      And "Grizzly Bears" has trample
