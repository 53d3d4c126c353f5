Feature: Double-faced cards

  @cr:712.2 @cr:712.8 @cr:712.8d @cr:712.8e
  Rule: A permanent has only the face that is up, but keeps the front's mana value

    Scenario: The Gargoyle trades defender for flying and still costs one
      Given Alice controls "Thraben Gargoyle"
      And Alice has unlimited mana
      Then "Thraben Gargoyle" does not have flying
      When Alice activates and resolves "Thraben Gargoyle"
      Then "Thraben Gargoyle" is 4/2 and named "Stonewing Antagonizer"
      And "Thraben Gargoyle" has flying and mana value 1
      And "Thraben Gargoyle" does not have defender

    Scenario: A Clone of the back face has mana value zero
      Given Alice controls "Thraben Gargoyle"
      And "Thraben Gargoyle" is transformed
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Thraben Gargoyle"
      Then "Clone" has mana value 0

  @cr:712.3 @cr:712.9
  Rule: A modal double-faced permanent can be transformed too

    Scenario: Halvar turns into his Sword
      Given Alice controls "Halvar, God of Battle"
      When Alice applies the effect "Transform target creature." targeting "Halvar, God of Battle"
      Then "Halvar, God of Battle" is named "Sword of the Realms"
      And "Halvar, God of Battle" is not a creature

  @cr:712.8a
  Rule: Off the battlefield and the stack only the front face counts

    Scenario: The Antagonizer is a Gargoyle card in the graveyard
      Given Alice controls "Thraben Gargoyle"
      And "Thraben Gargoyle" is transformed
      When Bob applies the effect "Destroy target creature." targeting "Thraben Gargoyle"
      Then "Thraben Gargoyle" is 2/2 and named "Thraben Gargoyle"

  @cr:712.8a
  Rule: A card that was on its back face is its front face again once it leaves

    Scenario: A transformed Delver returns to hand as Delver of Secrets
      Given Alice controls "Delver of Secrets"
      And "Delver of Secrets" is transformed
      When Alice applies the effect "Return target creature to its owner's hand." targeting "Delver of Secrets"
      Then "Delver of Secrets" is 1/1
      And "Delver of Secrets" is not transformed

  @cr:712.8c @cr:712.11
  Rule: A transforming card is normally cast front face up

    Scenario: Lunarch Veteran is a Human on the stack
      Given Alice has "Lunarch Veteran" in hand
      And Alice has unlimited mana
      When Alice casts "Lunarch Veteran"
      Then "Lunarch Veteran" is a Human spell
      And "Lunarch Veteran" does not have flying

  @cr:712.8c @cr:712.11a @cr:712.11d @cr:712.13
  Rule: A card cast transformed is its back face on the stack and on arrival

    Scenario: Disturb casts a Spirit with the front's mana value
      Given Alice has "Lunarch Veteran" in graveyard
      And Alice has unlimited mana
      When Alice casts "Lunarch Veteran" using disturb
      Then "Lunarch Veteran" is a Spirit spell
      And "Lunarch Veteran" has mana value 1
      When the stack resolves
      Then "Lunarch Veteran" is named "Luminous Phantom" and on the battlefield

  @cr:712.8f @cr:712.11b @cr:712.11c @cr:712.13
  Rule: Either face of a modal card can be cast, and only that face counts

    Scenario: With creature spells banned, Halvar's Sword is cast as a two-drop
      Given Alice has "Halvar, God of Battle" in hand
      And Alice has unlimited mana
      And Alice controls "Steel Golem"
      Then Alice cannot cast "Halvar, God of Battle"
      When Alice casts and resolves "Sword of the Realms"
      Then "Sword of the Realms" is an Equipment and on the battlefield
      And "Sword of the Realms" has mana value 2

  @cr:712.9
  Rule: Only something that really has two faces can transform

    @example:712.9:1
    Scenario: A Clone of Wildblood Pack stays as it is
      Given Alice controls "Instigator Gang"
      And "Instigator Gang" is transformed
      And Alice has "Clone" and "Memnite" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Instigator Gang"
      And Alice casts and resolves "Memnite"
      And the turn ends
      And the stack resolves
      Then "Instigator Gang" is 2/3
      And "Clone" is 5/5 and named "Wildblood Pack"

    @example:712.9:2
    Scenario: Kruin Outlaw turns over beneath a copy effect
      Given Alice controls "Kruin Outlaw" and "Elite Vanguard"
      And Alice has "Cytoshape" and "Moonmist" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cytoshape" targeting "Kruin Outlaw"
      And Alice chooses "Elite Vanguard"
      And Alice casts and resolves "Moonmist"
      Then "Kruin Outlaw" is 2/1 and named "Elite Vanguard"
      When the turn ends
      Then "Kruin Outlaw" is 3/3 and named "Terror of Kruin Pass"

  @cr:712.10
  Rule: A permanent does not transform into a sorcery

    Scenario: Invasion of Kylem stays a battle while Invasion of Dominaria turns
      Given Alice controls "Invasion of Kylem" and "Invasion of Dominaria"
      When Alice applies the effect "Transform target permanent." targeting "Invasion of Kylem"
      And Alice applies the effect "Transform target permanent." targeting "Invasion of Dominaria"
      Then "Invasion of Kylem" is a battle and on the battlefield
      And "Invasion of Dominaria" is an Angel

  @cr:712.12
  Rule: A modal card played as a land enters with the chosen land face up

    Scenario: The Pathway is played as its green side
      Given Alice has "Cragcrown Pathway" in hand
      When Alice plays "Timbercrown Pathway"
      Then "Timbercrown Pathway" is on the battlefield
      And "Timbercrown Pathway" could produce {G}

  @cr:712.13a
  Rule: A spell that would enter transformed into a sorcery goes to the graveyard

    Scenario: A daybound creature enters transformed at night
      Given it is night
      And Alice has "Tavern Ruffian" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Tavern Ruffian"
      Then "Tavern Ruffian" is 6/5 and transformed

    @example:712.13a:1
    @pending
    Scenario: Invasion of Kylem cannot arrive as a night-time Bird Admirer
      Given it is day
      And Alice controls "Bird Admirer", "Mycosynth Lattice" and "March of the Machines"
      And Alice has "Clone", "Mystic Reflection" and "Invasion of Kylem" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Bird Admirer"
      And Alice applies the effect "It becomes night."
      And Alice casts and resolves "Mystic Reflection" targeting "Clone"
      And Alice casts and resolves "Invasion of Kylem"
      Then "Invasion of Kylem" is in Alice's graveyard
      And "Invasion of Kylem" did not enter

  @cr:712.14
  Rule: A card put onto the battlefield shows its front

    Scenario: A blinked Antagonizer returns as the Gargoyle
      Given Alice controls "Thraben Gargoyle"
      And "Thraben Gargoyle" is transformed
      And Alice has "Cloudshift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cloudshift" targeting "Thraben Gargoyle"
      Then "Thraben Gargoyle" is 2/2 and on the battlefield

  @cr:712.14a
  Rule: Only a double-faced card can be put onto the battlefield transformed

    Scenario: The Gargoyle returns on its back and the Bears stay put
      Given Alice has "Thraben Gargoyle" and "Grizzly Bears" in graveyard
      When Alice applies the effect "Return target creature card from your graveyard to the battlefield transformed." targeting "Thraben Gargoyle"
      And Alice applies the effect "Return target creature card from your graveyard to the battlefield transformed." targeting "Grizzly Bears"
      Then "Thraben Gargoyle" is 4/2 and on the battlefield
      And "Grizzly Bears" is in Alice's graveyard

  @cr:712.14b
  Rule: A modal card with a sorcery front cannot be put onto the battlefield

    Scenario: A flickered Bala Ged Sanctuary stays in exile
      Given Alice controls "Bala Ged Sanctuary"
      When Alice applies the effect "Exile target land, then return that card to the battlefield under its owner's control." targeting "Bala Ged Sanctuary"
      Then "Bala Ged Sanctuary" is in exile

  @cr:712.15 @cr:712.15a
  Rule: A face-down double-faced card cannot transform, and turns up on its front

    Scenario: A manifested Gargoyle ignores an order to transform
      Given the top of Alice's library is "Thraben Gargoyle"
      And Alice has unlimited mana
      When Alice applies the effect "Manifest the top card of your library."
      And Alice applies the effect "Transform target creature." targeting "Thraben Gargoyle"
      Then "Thraben Gargoyle" is 2/2 and face down
      When Alice turns "Thraben Gargoyle" face up
      Then "Thraben Gargoyle" is named "Thraben Gargoyle" and on the battlefield

  @cr:712.16
  Rule: A double-faced permanent cannot be turned face down

    Scenario: Ixidron hides the Giant and not the Gargoyle
      Given Bob controls "Thraben Gargoyle" and "Hill Giant"
      When "Ixidron" enters under Alice's control
      Then "Hill Giant" is face down
      And "Thraben Gargoyle" is not face down
      And "Ixidron" is 1/1

  @cr:712.18 @example:712.18:1
  Rule: A transformed permanent is the same object

    Scenario: Ironfang keeps the Ironsmith's bonus
      Given Alice controls "Village Ironsmith"
      When Alice applies the effect "Target creature gets +2/+2 until end of turn." targeting "Village Ironsmith"
      And Alice applies the effect "Transform target creature." targeting "Village Ironsmith"
      Then "Village Ironsmith" is 5/3 and named "Ironfang"

  @cr:712.19
  Rule: Naming a card names one face

    Scenario: Meddling Mage on the Sword leaves Halvar castable
      Given Alice has "Halvar, God of Battle" in hand
      And Alice has unlimited mana
      When "Meddling Mage" enters under Bob's control
      And Bob chooses the name "Sword of the Realms"
      Then Alice cannot cast "Sword of the Realms"
      And Alice can cast "Halvar, God of Battle"

  @cr:712.20
  Rule: "As this transforms" happens during the transformation

    @pending
    Scenario: Sephiroth's emblem does not wait on the stack
      Given Alice controls "Sephiroth, Fabled SOLDIER"
      When Alice applies the effect "Transform target creature." targeting "Sephiroth, Fabled SOLDIER"
      Then Alice has 1 emblem
      And the stack is empty

  @cr:712.11
  Rule: The back face of a transforming card is not cast

    Scenario: Insectile Aberration can't be cast from the hand
      Given Alice has "Delver of Secrets" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Insectile Aberration" because of rule 712.11
      And Alice can cast "Delver of Secrets"

  @cr:712.11
  Rule: The back face of a transforming card is not cast

    Scenario: Delver is cast, and its back face is refused by this rule
      Given Alice has "Delver of Secrets" in hand
      And Alice has unlimited mana
      Then Alice can cast "Delver of Secrets"
      And Alice cannot cast "Insectile Aberration" because of rule 712.11

  @cr:712.12
  Rule: With a land on each face, the player says which is played

    Scenario: A Pathway that is not named by a face may enter as either
      Given Alice has "Branchloft Pathway" called "path" in hand
      When Alice plays "path"
      Then it is possible that "path" is named "Branchloft Pathway"
      And it is possible that "path" is named "Boulderloft Pathway"
