Feature: Artifacts

  @cr:301.1 @cr:301.2
  Rule: An artifact is cast in your main phase onto an empty stack and resolves onto your side

    Scenario: Sol Ring uses the stack and holds up the next artifact
      Given Alice has "Sol Ring" and "Mind Stone" in hand
      And Alice has unlimited mana
      When Alice casts "Sol Ring"
      Then "Sol Ring" is on the stack
      And Alice cannot cast "Mind Stone"
      When the stack resolves
      Then Alice controls "Sol Ring"

    Scenario: It cannot be cast in combat
      Given Alice has "Sol Ring" in hand
      And Alice has unlimited mana
      When the game moves to the beginning of combat step
      Then Alice cannot cast "Sol Ring"

  @cr:301.3
  Rule: An artifact can have several subtypes

    Scenario: The dagger is both a Clue and an Equipment
      Given a custom card:
        """
        Telltale Dagger {1}
        Artifact — Clue Equipment
        Equipped creature gets +1/+0.
        Equip {1}
        """
      And Alice controls "Telltale Dagger" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Telltale Dagger" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 3/2
      When Alice applies the effect "Destroy all Clues."
      Then "Telltale Dagger" is in Alice's graveyard

  @cr:301.4
  Rule: Being an artifact and being colorless are unrelated

    Scenario: Shatter hits a colored artifact and not a colorless Eldrazi
      Given Bob controls "Tidehollow Strix" and "Eldrazi Devastator"
      And Alice has "Shatter" in hand
      And Alice has unlimited mana
      Then "Tidehollow Strix" is blue
      And Alice can cast "Shatter" targeting "Tidehollow Strix"
      And Alice cannot cast "Shatter" targeting "Eldrazi Devastator"

  @cr:301.5 @cr:301.5a
  Rule: Equipment helps the creature it is on, and stays only on a creature

    Scenario: Bonesplitter falls off Mutavault when the animation ends
      Given Alice controls "Mutavault" and "Bonesplitter"
      And Alice has unlimited mana
      When Alice activates and resolves "Mutavault"
      And Alice activates and resolves "Bonesplitter" targeting "Mutavault"
      Then "Mutavault" is 4/2
      When the turn ends
      Then "Bonesplitter" is on the battlefield
      And "Bonesplitter" is not attached

  @cr:301.5 @cr:301.6
  Rule: Equipment goes only on creatures and Fortifications only on lands

    Scenario: Each falls off the other's kind of permanent
      Given Alice controls "Grizzly Bears" and "Forest"
      And Alice controls "Bonesplitter" attached to "Forest"
      And Alice controls "Darksteel Garrison" attached to "Grizzly Bears"
      And Alice controls "Sol Ring" attached to "Grizzly Bears"
      Then "Bonesplitter" is not attached
      And "Darksteel Garrison" is not attached
      And "Sol Ring" is not attached

  @cr:301.5b
  Rule: Equipment enters unattached, and equip needs a creature you control throughout

    Scenario: Bonesplitter arrives loose and cannot be equipped to Bob's creature
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Bonesplitter" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Bonesplitter"
      Then "Bonesplitter" is not attached
      And Alice cannot activate "Bonesplitter" targeting "Hill Giant"

    Scenario: It does not move to a creature that cannot wear it
      Given Alice controls "Grizzly Bears"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      And Bob controls "Tel-Jilad Chosen"
      And Alice has "Magnetic Theft" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Magnetic Theft" targeting "Bonesplitter" and "Tel-Jilad Chosen"
      Then "Magnetic Theft" is in Alice's graveyard
      And "Bonesplitter" is attached to "Grizzly Bears"

  @cr:301.5c
  Rule: Equipment that is a creature, or has lost its wearer, lies unattached

    Scenario: March of the Machines takes Bonesplitter off
      Given Alice controls "Grizzly Bears"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      And Alice has "March of the Machines" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "March of the Machines"
      Then "Bonesplitter" is not attached
      And "Grizzly Bears" is 2/2

    Scenario: Bonesplitter outlives the Bears
      Given Alice controls "Grizzly Bears"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      And Alice has "Murder" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Murder" targeting "Grizzly Bears"
      Then "Bonesplitter" is on the battlefield
      And "Bonesplitter" is not attached

  @cr:301.5d
  Rule: Equipment and wearer can have different controllers

    Scenario: The thief fires the Longbow and its owner may move it
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      And Bob controls "Viridian Longbow" attached to "Grizzly Bears"
      And Alice has "Act of Treason" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Act of Treason" targeting "Grizzly Bears"
      Then "Viridian Longbow" is controlled by Bob and attached to "Grizzly Bears"
      And Alice can activate "Grizzly Bears" targeting Bob
      And Alice cannot activate "Viridian Longbow" targeting "Grizzly Bears"

  @cr:301.5e
  Rule: Equipment told to enter on something it cannot equip enters loose

    Scenario: Bonesplitter returns unattached
      Given Alice has "Bonesplitter" in graveyard
      And Alice controls "Forest"
      When Alice applies the effect "Return target Equipment card from your graveyard to the battlefield attached to target permanent." targeting "Bonesplitter" and "Forest"
      Then "Bonesplitter" is on the battlefield
      And "Bonesplitter" is not attached

  @cr:301.5e
  Rule: Equipment that would enter on something it cannot equip enters unattached

    Scenario: It is never attached to the Forest
      Given a custom card:
        """
        Hook Ledger {1}
        Enchantment
        Whenever an Equipment you control becomes unattached from a permanent, you gain 1 life.
        """
      And Alice controls "Forest" and "Hook Ledger"
      And Alice has "Bonesplitter" in graveyard
      When Alice applies the effect "Return target Equipment card from your graveyard to the battlefield attached to target permanent." targeting "Bonesplitter" and "Forest"
      Then "Bonesplitter" is on the battlefield
      And "Bonesplitter" is not attached
      And the stack is empty

  @cr:301.5f
  Rule: "Equipped creature" means whatever the permanent is attached to

    Scenario: An Aura that speaks of the equipped creature works
      Given a custom card:
        """
        Phantom Blade Rune {W}
        Enchantment — Aura
        Enchant creature
        Equipped creature gets +2/+0.
        """
      And Alice controls "Grizzly Bears"
      And Alice has "Phantom Blade Rune" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Phantom Blade Rune" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 4/2

  @cr:301.6
  Rule: A Fortification goes on a land

    Scenario: Darksteel Garrison protects a Forest and cannot go on a creature
      Given Alice controls "Darksteel Garrison", "Forest" and "Grizzly Bears"
      And Alice has unlimited mana
      Then Alice cannot activate "Darksteel Garrison" targeting "Grizzly Bears"
      When Alice activates and resolves "Darksteel Garrison" targeting "Forest"
      Then "Forest" has indestructible

  @cr:301.7 @cr:301.7a @cr:301.7b
  Rule: A Vehicle has its printed size once it is a creature

    Scenario: Sky Skiff is 2/3 only when crewed
      Given Alice controls "Sky Skiff" and "Grizzly Bears"
      Then "Sky Skiff" is not a creature
      And "Sky Skiff" is not 2/3
      When Alice activates and resolves "Sky Skiff" tapping "Grizzly Bears"
      Then "Sky Skiff" is a 2/3 artifact creature

    Scenario: An animating effect may set another size
      Given Alice controls "Sky Skiff"
      And Alice has "Ensoul Artifact" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ensoul Artifact" targeting "Sky Skiff"
      Then "Sky Skiff" is 5/5
