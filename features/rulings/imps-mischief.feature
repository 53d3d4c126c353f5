Feature: Imp's Mischief

  @ruling:imps-mischief:b4441146 @cr:115.5
  Rule: A spell cannot be aimed at itself

    Scenario: Counterspell may go to the Mischief but not to itself
      Given Alice has "Divination" and "Imp's Mischief" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Divination"
      And Bob casts "Counterspell" targeting "Divination"
      And Alice casts "Imp's Mischief" targeting "Counterspell"
      And the top of the stack resolves
      Then Alice cannot choose "Counterspell"

  @ruling:imps-mischief:9aa08c1f @cr:115.7a
  Rule: A counterspell can be turned on the Mischief itself

    Scenario: Divination resolves
      Given Alice has "Divination" and "Imp's Mischief" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Divination"
      And Bob casts "Counterspell" targeting "Divination"
      And Alice casts and resolves "Imp's Mischief" targeting "Counterspell"
      And Alice changes the target to "Imp's Mischief"
      Then Alice has 2 cards in hand
      And Alice has 18 life

  @ruling:imps-mischief:52b26046 @cr:603.2e
  Rule: The new target becomes targeted

    Scenario: Phantasmal Bear is sacrificed to a redirected Giant Growth
      Given Bob controls "Grizzly Bears" and "Phantasmal Bear"
      And Bob has "Giant Growth" in hand
      And Alice has "Imp's Mischief" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Giant Growth" targeting "Grizzly Bears"
      And Alice casts and resolves "Imp's Mischief" targeting "Giant Growth"
      And Alice changes the target to "Phantasmal Bear"
      Then "Phantasmal Bear" was sacrificed

  @ruling:imps-mischief:372729be @cr:115.9a
  Rule: The current target need not still be legal

    Scenario: Murder at bounced Bears is sent to the Giant
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Bob has "Murder" in hand
      And Alice has "Unsummon" and "Imp's Mischief" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Murder" targeting "Grizzly Bears"
      And Alice casts "Unsummon" targeting "Grizzly Bears"
      And the top of the stack resolves
      And Alice casts and resolves "Imp's Mischief" targeting "Murder"
      Then Bob has "Hill Giant" in graveyard

  @ruling:imps-mischief:5e3110f2 @cr:115.7a
  Rule: The new target is picked on resolution

    Scenario: A creature that arrived in response can be chosen
      Given Alice controls "Grizzly Bears"
      And Bob has "Murder" in hand
      And Alice has "Imp's Mischief" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Murder" targeting "Grizzly Bears"
      And Alice casts "Imp's Mischief" targeting "Murder"
      And "Hill Giant" enters under Bob's control
      And the stack resolves
      Then Bob has "Hill Giant" in graveyard
      And "Grizzly Bears" is on the battlefield

  @ruling:imps-mischief:cbc1332a @ruling:imps-mischief:a47e1f02 @cr:115.7a
  Rule: With nowhere else to go the target stays, and the life is still lost

    Scenario: The only creature dies anyway
      Given Alice controls "Grizzly Bears"
      And Bob has "Murder" in hand
      And Alice has "Imp's Mischief" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Murder" targeting "Grizzly Bears"
      And Alice casts and resolves "Imp's Mischief" targeting "Murder"
      Then Alice has "Grizzly Bears" in graveyard
      And Alice has 17 life

  @ruling:imps-mischief:164b67be @cr:115.1
  Rule: Only the spell is targeted

    Scenario: Bob's hexproof Scout can be the new target of his Murder
      Given Alice controls "Grizzly Bears"
      And Bob controls "Gladecover Scout"
      And Bob has "Murder" in hand
      And Alice has "Imp's Mischief" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Murder" targeting "Grizzly Bears"
      And Alice casts and resolves "Imp's Mischief" targeting "Murder"
      Then Bob has "Gladecover Scout" in graveyard

  @ruling:imps-mischief:fbb2f13c @cr:115.9a
  Rule: A spell with two targets stays out of reach when one is gone

    Scenario: Prey Upon cannot be targeted though Shock can
      Given it is Bob's turn
      And Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Bob has "Prey Upon" and "Shock" in hand
      And Alice has "Unsummon" and "Imp's Mischief" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Prey Upon" targeting "Hill Giant" and "Grizzly Bears"
      And Alice casts "Unsummon" targeting "Grizzly Bears"
      And the top of the stack resolves
      And Bob casts "Shock" targeting Alice
      Then Alice cannot cast "Imp's Mischief" targeting "Prey Upon"
      And Alice can cast "Imp's Mischief" targeting "Shock"

  @ruling:imps-mischief:537209fc @cr:115.9a
  Rule: The same object targeted three times is three targets

    Scenario: Seeds of Strength cannot be targeted though Giant Growth can
      Given Bob controls "Grizzly Bears"
      And Bob has "Seeds of Strength" and "Giant Growth" in hand
      And Alice has "Imp's Mischief" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Seeds of Strength" targeting "Grizzly Bears", "Grizzly Bears" and "Grizzly Bears"
      And Bob casts "Giant Growth" targeting "Grizzly Bears"
      Then Alice cannot cast "Imp's Mischief" targeting "Seeds of Strength"
      And Alice can cast "Imp's Mischief" targeting "Giant Growth"
