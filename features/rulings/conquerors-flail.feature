Feature: Conqueror's Flail

  @ruling:conquerors-flail:a595ed9f @cr:611.3a @cr:704.5g
  Rule: The bonus follows the colors as they change

    Scenario: Losing red makes old damage lethal
      Given it is Bob's turn
      And Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice controls "Conqueror's Flail" attached to "Grizzly Bears"
      And Bob has "Lightning Bolt" and "Murder" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Lightning Bolt" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 4/4
      When Bob casts and resolves "Murder" targeting "Hill Giant"
      Then Alice has "Grizzly Bears" in graveyard

  @ruling:conquerors-flail:8bdd79cb @cr:105.1
  Rule: Five colors is the limit

    Scenario: Fusion Elemental gets +5/+5
      Given Alice controls "Fusion Elemental"
      And Alice controls "Conqueror's Flail" attached to "Fusion Elemental"
      Then "Fusion Elemental" is 13/13

  @ruling:conquerors-flail:430c3a1e @cr:701.3a
  Rule: Moving it leaves no gap

    Scenario: Bob cannot respond to the equip or act after it
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice controls "Conqueror's Flail" attached to "Grizzly Bears"
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates "Conqueror's Flail" targeting "Hill Giant"
      Then Bob cannot cast "Shock"
      When the stack resolves
      Then "Conqueror's Flail" is attached to "Hill Giant"
      And Bob cannot cast "Shock"
