Feature: Tergrid, God of Fright // Tergrid's Lantern

  @ruling:tergrid-god-of-fright-tergrids-lantern:21387311
  Rule: It does not matter whose graveyard the card goes to

    Scenario: Alice gets back Bears that Bob stole and sacrificed
      Given Alice controls "Tergrid, God of Fright" and "Grizzly Bears"
      And Alice has "Diabolic Edict" in hand
      And Alice has unlimited mana
      When Bob applies the effect "Gain control of target creature." targeting "Grizzly Bears"
      And Alice casts and resolves "Diabolic Edict" targeting Bob
      And Alice chooses yes
      Then "Grizzly Bears" is controlled by Alice and on the battlefield
      And "Grizzly Bears" was sacrificed

  @ruling:tergrid-god-of-fright-tergrids-lantern:1c0b887c @cr:400.7
  Rule: A card that has left the graveyard is out of reach

    Scenario: The Bears are exiled in response
      Given Alice controls "Tergrid, God of Fright"
      And Bob controls "Grizzly Bears"
      When Bob applies the effect "Sacrifice a creature."
      And Alice applies the effect "Exile target card from a graveyard." targeting "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is in exile
      And "Tergrid, God of Fright" has triggered 1 time

  @ruling:tergrid-god-of-fright-tergrids-lantern:3cb0e973 @cr:603.3
  Rule: A cost's sacrifice is taken before the spell resolves

    Scenario: The Bears change sides under Village Rites
      Given Alice controls "Tergrid, God of Fright"
      And Bob controls "Grizzly Bears"
      And Bob has "Village Rites" in hand
      And Bob has unlimited mana
      When Bob casts "Village Rites" sacrificing "Grizzly Bears"
      And the top of the stack resolves
      And Alice chooses yes
      Then "Grizzly Bears" is controlled by Alice
      And "Village Rites" is on the stack

  @ruling:tergrid-god-of-fright-tergrids-lantern:982d4b25 @cr:303.4f
  Rule: An Aura taken this way does not target

    Scenario: Pacifism lands on a hexproof creature
      Given Alice controls "Tergrid, God of Fright"
      And Bob controls "Gladecover Scout"
      And Bob has "Pacifism" in hand
      When Bob applies the effect "Discard a card."
      And the stack resolves
      And Alice chooses yes
      And Alice chooses "Gladecover Scout"
      Then "Pacifism" is attached to "Gladecover Scout"

  @ruling:tergrid-god-of-fright-tergrids-lantern:7911a961
  Rule: The Lantern's victim may always take the life loss

    Scenario: Bob keeps his card
      Given Alice controls "Tergrid's Lantern"
      And Bob has 1 card in hand
      And Alice has unlimited mana
      When Alice activates and resolves the "{T}" ability of "Tergrid's Lantern" targeting Bob
      And Bob declines
      Then Bob has 17 life
      And Bob has 1 card in hand

  @ruling:tergrid-god-of-fright-tergrids-lantern:53ae5c69 @cr:712.8f
  Rule: Mana value follows the face that is up

    Scenario: The Lantern is a four and the card in the graveyard a five
      Given Alice has "Tergrid's Lantern" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Tergrid's Lantern"
      Then "Tergrid, God of Fright" has mana value 4 and 2 activated abilities
      When Alice applies the effect "Destroy target permanent." targeting "Tergrid, God of Fright"
      Then "Tergrid, God of Fright" has mana value 5

  @ruling:tergrid-god-of-fright-tergrids-lantern:320d1fef @cr:712.11c
  Rule: Only the face being cast decides whether it may be

    Scenario: Steel Golem stops the God but not the Lantern
      Given Alice controls "Steel Golem"
      And Alice has "Tergrid, God of Fright" in hand
      And Bob has 1 card in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Tergrid, God of Fright"
      When Alice casts and resolves "Tergrid's Lantern"
      And Alice activates and resolves the "{T}" ability of "Tergrid's Lantern" targeting Bob
      And Bob declines
      Then Bob has 17 life

  @ruling:tergrid-god-of-fright-tergrids-lantern:69f73c56 @cr:712.14
  Rule: A double-faced card is put onto the battlefield front face up, or not at all

    Scenario: A discarded creature with a land on its back comes as the creature
      Given Alice controls "Tergrid, God of Fright"
      And Bob has "Tangled Florahedron" in hand
      When Bob applies the effect "Discard a card."
      And the stack resolves
      And Alice chooses yes
      Then Alice controls 1 nonland creature named "Tangled Florahedron"

    Scenario: A sacrificed Lantern comes back as the God
      Given Alice controls "Tergrid, God of Fright" called "mine"
      And Bob controls "Tergrid's Lantern" called "his"
      When Bob applies the effect "Sacrifice an artifact."
      And the stack resolves
      And Alice chooses yes
      And Alice keeps "his"
      Then "his" is a creature, controlled by Alice and on the battlefield

    Scenario: A sacrificed land with a sorcery on its front stays in the graveyard
      Given Alice controls "Tergrid, God of Fright"
      And Bob controls "Bala Ged Sanctuary"
      When Bob applies the effect "Sacrifice a land."
      And the stack resolves
      Then "Tergrid, God of Fright" has triggered 1 time
      And "Bala Ged Recovery" is in Bob's graveyard
