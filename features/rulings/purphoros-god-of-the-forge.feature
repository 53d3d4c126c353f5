Feature: Purphoros, God of the Forge

  @ruling:purphoros-god-of-the-forge:420c63ef @cr:506.4
  Rule: A God that stops being a creature leaves combat

    Scenario: Devotion falls mid-attack
      Given Alice controls "Purphoros, God of the Forge" and 2 "Shivan Dragon"
      When Alice attacks Bob with "Purphoros, God of the Forge"
      And Alice applies the effect "Destroy target creature." targeting the first "Shivan Dragon"
      Then "Purphoros, God of the Forge" is not attacking
      When combat ends
      Then Bob has 20 life
      And "Purphoros, God of the Forge" is tapped

  @ruling:purphoros-god-of-the-forge:0733a80e @cr:113.6
  Rule: Off the battlefield it is always a creature card

    Scenario: Raise Dead takes it, yet it is no creature in play
      Given Alice has "Purphoros, God of the Forge" in graveyard
      And Alice has "Raise Dead" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Raise Dead" targeting "Purphoros, God of the Forge"
      And Alice casts and resolves "Purphoros, God of the Forge"
      Then "Purphoros, God of the Forge" is on the battlefield
      And "Purphoros, God of the Forge" is not a creature

  @ruling:purphoros-god-of-the-forge:99872711 @cr:603.6b
  Rule: Its own symbol counts toward whether a creature entered

    Scenario: Four other red symbols set off Soul Warden
      Given Alice controls "Soul Warden" and 2 "Shivan Dragon"
      And Alice has "Purphoros, God of the Forge" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Purphoros, God of the Forge"
      Then Alice has 21 life

    Scenario: Two do not
      Given Alice controls "Soul Warden" and "Shivan Dragon"
      And Alice has "Purphoros, God of the Forge" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Purphoros, God of the Forge"
      Then Alice has 20 life
      And "Purphoros, God of the Forge" is on the battlefield

  @ruling:purphoros-god-of-the-forge:108d21d9 @cr:205.1a
  Rule: Without devotion it is a legendary enchantment with no creature type

    Scenario: Alone it is not a God
      Given Alice has "Purphoros, God of the Forge" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Purphoros, God of the Forge"
      Then "Purphoros, God of the Forge" is a legendary enchantment
      And "Purphoros, God of the Forge" is not a God

  @ruling:purphoros-god-of-the-forge:d2d70e5d
  Rule: Its abilities work while it is not a creature

    Scenario: Entering Bears deal two
      Given Alice controls "Purphoros, God of the Forge"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      Then Bob has 18 life
      And "Purphoros, God of the Forge" is not a creature

  @ruling:purphoros-god-of-the-forge:a17e6bcb @cr:120.6
  Rule: Damage and effects survive a spell as a noncreature

    Scenario: It comes back still damaged and pumped
      Given Alice controls "Purphoros, God of the Forge" and 2 "Shivan Dragon"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Purphoros, God of the Forge"
      And Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Purphoros, God of the Forge"
      And Alice applies the effect "Destroy target creature." targeting the first "Shivan Dragon"
      And "Hill Giant" enters under Alice's control
      And "Raging Goblin" enters under Alice's control
      And the stack resolves
      Then "Purphoros, God of the Forge" is 9/8
      And "Purphoros, God of the Forge" has 2 damage
      And Bob has 16 life
