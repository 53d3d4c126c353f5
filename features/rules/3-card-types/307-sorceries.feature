Feature: Sorceries

  @cr:307.1 @cr:307.2
  Rule: A sorcery is cast in your main phase onto an empty stack, then goes to the graveyard

    Scenario: Divination waits for the second main phase
      Given Alice has "Divination" in hand
      And Alice has unlimited mana
      When the game moves to the beginning of combat step
      Then Alice cannot cast "Divination"
      When the game moves to the second main phase
      And Alice casts and resolves "Divination"
      Then Alice has 2 cards in hand
      And "Divination" is in Alice's graveyard

  @cr:307.3
  Rule: Sorceries have the same spell types as instants

    Scenario: Hisoka's Defiance counters Lava Spike
      Given Alice has "Lava Spike" in hand
      And Bob has "Hisoka's Defiance" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Lava Spike" targeting Bob
      And Bob casts and resolves "Hisoka's Defiance" targeting "Lava Spike"
      Then "Lava Spike" was countered

  @cr:307.4
  Rule: A sorcery cannot enter the battlefield

    Scenario: A blinked manifested Divination stays in exile
      Given the top of Alice's library is "Divination"
      And Alice has "Cloudshift" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Manifest the top card of your library."
      And Alice casts and resolves "Cloudshift" targeting "Divination"
      Then "Divination" is in exile

  @cr:307.5
  Rule: "As a sorcery" is about timing and not about casting

    Scenario: Equip works under Silence, though not while it is on the stack
      Given Alice controls "Bonesplitter" and "Grizzly Bears"
      And Bob has "Silence" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Silence"
      Then Alice cannot activate "Bonesplitter" targeting "Grizzly Bears"
      When the stack resolves
      And Alice activates and resolves "Bonesplitter" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 4/2

  @cr:307.5a
  Rule: Whether a sorcery could have been cast is also only about timing

    @pending
    Scenario: Armor of Thorns cast in combat is gone after the turn
      Given Alice controls "Grizzly Bears"
      And Alice has "Armor of Thorns" in hand
      And Alice has unlimited mana
      When the game moves to the beginning of combat step
      And Alice casts and resolves "Armor of Thorns" targeting "Grizzly Bears"
      And the turn ends
      Then "Armor of Thorns" is in Alice's graveyard

    @pending
    Scenario: Cast in the main phase it stays
      Given Alice controls "Grizzly Bears"
      And Alice has "Armor of Thorns" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Armor of Thorns" targeting "Grizzly Bears"
      And the turn ends
      Then "Grizzly Bears" is 4/4
