Feature: Sage's Reverie

  @ruling:sages-reverie:0e79fafa @cr:608.2h
  Rule: Auras are counted on resolution, itself among them if it is still there

    Scenario: With Holy Strength it draws two
      Given Alice controls "Grizzly Bears"
      And Alice controls "Holy Strength" attached to "Grizzly Bears"
      And Alice has "Sage's Reverie" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sage's Reverie" targeting "Grizzly Bears"
      Then Alice has 2 cards in hand

    Scenario: Destroyed in response, it draws only for Holy Strength
      Given Alice controls "Grizzly Bears"
      And Alice controls "Holy Strength" attached to "Grizzly Bears"
      And Alice has "Sage's Reverie" in hand
      And Alice has unlimited mana
      When Alice casts "Sage's Reverie" targeting "Grizzly Bears"
      And the top of the stack resolves
      And Bob applies the effect "Destroy target enchantment." targeting "Sage's Reverie"
      And the stack resolves
      Then Alice has 1 card in hand

  @ruling:sages-reverie:d18dba7f @cr:303.4b
  Rule: Any Aura on a creature counts, whatever it could enchant

    Scenario: Indestructibility counts on the Bears but not on a Forest
      Given Alice controls "Grizzly Bears" and "Forest"
      And Alice controls "Indestructibility" attached to "Grizzly Bears"
      And Alice controls "Indestructibility" attached to "Forest"
      And Alice has "Sage's Reverie" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sage's Reverie" targeting "Grizzly Bears"
      Then Alice has 2 cards in hand
      And "Grizzly Bears" is 4/4
