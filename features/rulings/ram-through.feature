Feature: Ram Through

  @ruling:ram-through:de9fd91c @cr:608.2b
  Rule: Either target lost means no damage at all

    Scenario: Trample spills nothing when the victim is gone
      Given Alice controls "Colossal Dreadmaw"
      And Bob controls "Grizzly Bears"
      And Alice has "Ram Through" in hand
      And Alice has unlimited mana
      When Alice casts "Ram Through" targeting "Colossal Dreadmaw" and "Grizzly Bears"
      And Alice applies the effect "Return target permanent to its owner's hand." targeting "Grizzly Bears"
      And the stack resolves
      Then Bob has 20 life
      And "Ram Through" is in Alice's graveyard

  @ruling:ram-through:59ed25bc @cr:120.4a
  Rule: Marked damage lowers what is lethal

    Scenario: A damaged Giant soaks one
      Given Alice controls "Colossal Dreadmaw"
      And Bob controls "Hill Giant"
      And "Hill Giant" has 2 damage
      And Alice has "Ram Through" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ram Through" targeting "Colossal Dreadmaw" and "Hill Giant"
      Then Bob has 15 life

  @ruling:ram-through:a2005bf6 @cr:120.4a
  Rule: With deathtouch one damage is lethal

    Scenario: Five spills past a Craw Wurm
      Given Alice controls "Colossal Dreadmaw"
      And Bob controls "Craw Wurm"
      And Alice has "Ram Through" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Target creature gains deathtouch until end of turn." targeting "Colossal Dreadmaw"
      And Alice casts and resolves "Ram Through" targeting "Colossal Dreadmaw" and "Craw Wurm"
      Then Bob has 15 life
      And "Craw Wurm" is in Bob's graveyard

  @ruling:ram-through:c031db34 @cr:120.4b
  Rule: Replacements apply after the excess is worked out

    Scenario: Doubling turns four excess into eight
      Given Alice controls "Colossal Dreadmaw" and "Furnace of Rath"
      And Bob controls "Grizzly Bears"
      And Alice has "Ram Through" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ram Through" targeting "Colossal Dreadmaw" and "Grizzly Bears"
      Then Bob has 12 life
