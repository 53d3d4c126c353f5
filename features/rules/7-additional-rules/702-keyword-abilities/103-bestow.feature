Feature: Bestow

  @cr:702.103a @cr:702.103b
  Rule: A bestowed spell is an Aura with enchant creature

    Scenario: The Wolf enchants the Bears
      Given Alice has "Nyxborn Wolf" in hand
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      Then "Nyxborn Wolf" would cost {4}{G} using bestow
      When Alice casts and resolves "Nyxborn Wolf" using bestow targeting "Grizzly Bears"
      Then "Grizzly Bears" is 5/3
      And "Nyxborn Wolf" is an Aura
      And "Nyxborn Wolf" is not a creature

  @cr:702.103c
  Rule: A copy of a bestowed spell is bestowed

    Scenario: The copy becomes a token Aura
      Given Alice has "Nyxborn Wolf" in hand
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts "Nyxborn Wolf" using bestow targeting "Grizzly Bears"
      And Alice applies the effect "Copy target spell." targeting "Nyxborn Wolf"
      And the stack resolves
      Then "Grizzly Bears" is 8/4
      And Alice controls 1 creature

  @cr:702.103d @example:702.103d:1
  Rule: A ban on creature spells does not stop a bestowed spell

    Scenario: Aether Storm allows only the Aura
      Given Alice has "Nyxborn Wolf" in hand
      And Alice controls "Grizzly Bears"
      And Bob controls "Aether Storm"
      And Alice has unlimited mana
      Then Alice cannot cast "Nyxborn Wolf"
      When Alice casts and resolves "Nyxborn Wolf" using bestow targeting "Grizzly Bears"
      Then "Grizzly Bears" is 5/3

  @cr:702.103d @example:702.103d:2
  Rule: A permission for creature spells does not cover a bestowed spell

    Scenario: Garruk's Horde allows only the creature
      Given the top of Alice's library is "Nyxborn Wolf"
      And Alice controls "Garruk's Horde"
      And Alice has unlimited mana
      Then Alice cannot cast "Nyxborn Wolf" using bestow targeting "Garruk's Horde"
      When Alice casts and resolves "Nyxborn Wolf"
      Then "Nyxborn Wolf" is on the battlefield and a creature

  @cr:702.103e
  Rule: With its target gone it resolves as a creature

    Scenario: The Wolf enters on its own
      Given Alice has "Nyxborn Wolf" in hand
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts "Nyxborn Wolf" using bestow targeting "Grizzly Bears"
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Nyxborn Wolf" is on the battlefield
      And "Nyxborn Wolf" is a creature
      And "Nyxborn Wolf" is not an Aura

  @cr:702.103f
  Rule: Unattached, it becomes a creature

    Scenario: The Wolf outlives its host
      Given Alice has "Nyxborn Wolf" in hand
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts and resolves "Nyxborn Wolf" using bestow targeting "Grizzly Bears"
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      Then "Nyxborn Wolf" is on the battlefield
      And "Nyxborn Wolf" is a creature

  @cr:702.103g
  Rule: Phasing in unattached, it becomes a creature

    Scenario: The host died while the Wolf was out
      Given Alice has "Nyxborn Wolf" in hand
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts and resolves "Nyxborn Wolf" using bestow targeting "Grizzly Bears"
      And Alice applies the effect "Target enchantment phases out." targeting "Nyxborn Wolf"
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the game moves to Alice's next upkeep
      Then "Nyxborn Wolf" is on the battlefield
      And "Nyxborn Wolf" is a creature
