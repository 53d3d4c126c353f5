Feature: 615 Prevention effects

  @cr:615.1 @cr:615.1a
  Rule: A "prevent" effect stops damage as it would be dealt

    Scenario: Fog stops an attacker and not a burn spell
      Given Alice controls "Grizzly Bears"
      And Alice has "Shock" in hand
      And Bob has "Fog" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Bob casts and resolves "Fog"
      And Alice attacks Bob with "Grizzly Bears"
      And combat ends
      And Alice casts and resolves "Shock" targeting Bob
      Then Bob has 18 life

  @cr:615.3
  Rule: A shield can be set up early and lasts until used or expired

    Scenario: Mending Hands with no damage in sight works later that turn and not the next
      Given Alice has "Mending Hands" in hand
      And Bob has "Shock" and "Lightning Bolt" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Mending Hands" targeting Alice
      And the game moves to the end step
      And Bob casts and resolves "Shock" targeting Alice
      Then Alice has 20 life
      When the turn ends
      And Bob casts and resolves "Lightning Bolt" targeting Alice
      Then Alice has 17 life

  @cr:615.4
  Rule: Prevention must exist before the damage

    @example:615.4:1
    Scenario: Samite Healer in response saves a point
      Given Alice controls "Samite Healer"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Bob casts "Shock" targeting Alice
      And Alice activates and resolves "Samite Healer" targeting Alice
      Then Alice has 19 life

    @example:615.4:1
    Scenario: Samite Healer afterwards saves nothing
      Given Alice controls "Samite Healer"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Shock" targeting Alice
      And Alice activates and resolves "Samite Healer" targeting Alice
      Then Alice has 18 life

  @cr:615.5
  Rule: A rider on prevention happens straight after it

    Scenario: Test of Faith's counters arrive in time to outgrow the rest of the damage
      Given it is Bob's turn
      And Alice controls "Grizzly Bears"
      And Alice has "Test of Faith" in hand
      And Bob has "Blaze" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Test of Faith" targeting "Grizzly Bears"
      And Bob casts and resolves "Blaze" with X=6 targeting "Grizzly Bears"
      Then "Grizzly Bears" is 5/5 and on the battlefield
      And "Grizzly Bears" has 3 damage

  @cr:615.6
  Rule: Prevented damage was never dealt

    Scenario: Lifelink gains only for the part that got through
      Given Alice controls "Child of Night"
      And Bob controls "Urza's Armor"
      When Alice attacks Bob with "Child of Night"
      And combat ends
      Then Bob has 19 life
      And Alice has 21 life

  @cr:615.7
  Rule: A shield for an amount wears down across sources

    Scenario: Four points cover one Bolt and a third of the next
      Given Alice has "Mending Hands" in hand
      And Bob has 2 "Lightning Bolt" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Mending Hands" targeting Alice
      And Bob casts and resolves the first "Lightning Bolt" targeting Alice
      And Bob casts and resolves the second "Lightning Bolt" targeting Alice
      Then Alice has 18 life

    Scenario: The shielded player picks which of two attackers it stops
      Given Alice controls "Child of Night" and "Grizzly Bears"
      And Bob controls "Samite Healer"
      When Bob activates and resolves "Samite Healer" targeting Bob
      And Alice attacks Bob with "Child of Night" and "Grizzly Bears"
      And combat ends
      Then Bob has 17 life
      And it is possible that Alice has 21 life
      And it is possible that Alice has 22 life

  @cr:615.7
  Rule: A shield wears down by what it prevents, and other shields stay as they were

    Scenario: Three points of prevention cover a Shock and one point of the next
      Given Alice controls "Craw Wurm"
      And Bob has 3 "Shock" in hand
      And Bob has unlimited mana
      When Alice applies the effect "Prevent the next 3 damage that would be dealt to any target this turn." targeting Alice
      And Alice applies the effect "Prevent the next 2 damage that would be dealt to any target this turn." targeting "Craw Wurm"
      And Bob casts and resolves "Shock" targeting Alice
      And Bob casts and resolves "Shock" targeting Alice
      And Bob casts and resolves "Shock" targeting "Craw Wurm"
      Then Alice has 19 life
      And "Craw Wurm" has 0 damage

  @cr:615.8
  Rule: A next-time shield stops one whole instance from its source

    Scenario: The Circle stops all of the Giant's attack and none of a later blow
      Given it is Bob's turn
      And Alice controls "Circle of Protection: Red"
      And Bob controls "Hill Giant"
      And Alice has unlimited mana
      When Alice activates and resolves "Circle of Protection: Red"
      And Alice chooses "Hill Giant"
      And Bob attacks Alice with "Hill Giant"
      And combat ends
      Then Alice has 20 life
      When Bob applies the effect "Target creature you control deals damage equal to its power to target player." targeting "Hill Giant" and Alice
      Then Alice has 17 life

  @cr:615.10
  Rule: A static shield for an amount applies afresh to each damage event

    @example:615.10:1
    Scenario: Daunting Defender takes a point off Pyroclasm for each of its Clerics
      Given Alice controls "Daunting Defender", "Banisher Priest" and "Hill Giant"
      And Bob controls "Samite Healer"
      And Alice has "Pyroclasm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Pyroclasm"
      Then "Daunting Defender" has 1 damage
      And "Banisher Priest" has 1 damage
      And "Hill Giant" has 2 damage
      And "Samite Healer" is in Bob's graveyard

    Scenario: Urza's Armor takes a point off each attacker
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Bob controls "Urza's Armor"
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      And combat ends
      Then Bob has 17 life

  @cr:615.11
  Rule: Shields for a group are handed out on resolution

    @example:615.11:1
    Scenario: Wojek Apothecary's shields ignore later colour changes and arrivals
      Given Alice controls "Wojek Apothecary", "Grizzly Bears", "Kalonian Tusker" and "Hill Giant"
      And Alice has "Pyroclasm" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Wojek Apothecary" targeting "Grizzly Bears"
      And Alice applies the effect "Target creature becomes blue until end of turn." targeting "Kalonian Tusker"
      And Alice applies the effect "Target creature becomes green until end of turn." targeting "Hill Giant"
      And "Runeclaw Bear" enters under Alice's control
      And Alice casts and resolves "Pyroclasm"
      Then "Grizzly Bears" has 1 damage
      And "Kalonian Tusker" has 1 damage
      And "Hill Giant" has 2 damage
      And "Runeclaw Bear" is in Alice's graveyard

  @cr:615.12
  Rule: Unpreventable damage is dealt in full, keeps riders and spares shields

    @pending
    Scenario: A shield survives Combust for the next spell
      Given Bob controls "Indomitable Ancients"
      And Alice has "Combust" and "Lightning Bolt" in hand
      And Bob has "Mending Hands" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Bob casts and resolves "Mending Hands" targeting "Indomitable Ancients"
      And Alice casts and resolves "Combust" targeting "Indomitable Ancients"
      And Alice casts and resolves "Lightning Bolt" targeting "Indomitable Ancients"
      Then "Indomitable Ancients" has 5 damage

    @cr:615.12a
    Scenario: Phantom Centaur takes the damage and loses exactly one counter
      Given Alice controls "Leyline of Punishment" and "Prodigal Pyromancer"
      And Bob controls "Phantom Centaur" with 3 +1/+1 counters
      When Alice activates and resolves "Prodigal Pyromancer" targeting "Phantom Centaur"
      Then "Phantom Centaur" has 1 damage and 2 +1/+1 counters

  @cr:615.13
  Rule: A trigger on prevention fires once for each application

    @pending
    Scenario: Selfless Squire triggers once for two attackers
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Bob has "Selfless Squire" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      And Bob casts and resolves "Selfless Squire"
      And combat ends
      Then Bob has 20 life
      And "Selfless Squire" has 5 +1/+1 counters
      And "Selfless Squire" has triggered 2 times

  @cr:615.12
  Rule: Protection and shield counters stop no damage that can't be prevented

    Scenario: Shock kills through a shield counter
      Given Bob controls "Hill Giant" with 2 shield counters
      And Alice has "Skullcrack" and "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Skullcrack" targeting Bob
      And Alice casts and resolves "Shock" targeting "Hill Giant"
      Then "Hill Giant" has 2 damage and 1 shield counter

    Scenario: Pyroclasm kills a creature with protection from red
      Given Bob controls "Paladin en-Vec"
      And Alice has "Skullcrack" and "Pyroclasm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Skullcrack" targeting Bob
      And Alice casts and resolves "Pyroclasm"
      Then "Paladin en-Vec" died

  @cr:615.12
  Rule: Damage that cannot be prevented is that of the named sources alone

    Scenario: Bob's Shock is still prevented beside Alice's Excruciator
      Given Alice controls "Excruciator"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Bob applies the effect "Prevent all damage that would be dealt this turn."
      And Bob casts and resolves "Shock" targeting Alice
      And Alice attacks Bob with "Excruciator"
      And combat damage is dealt
      Then Alice has 20 life
      And Bob has 13 life
