Feature: Mizzix's Mastery

  @ruling:mizzixs-mastery:949d59f3 @cr:707.10a
  Rule: An uncast copy vanishes

    Scenario: Declining leaves only the exiled cards
      Given Alice has "Divination" in graveyard
      And Alice has "Mizzix's Mastery" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Mizzix's Mastery" targeting "Divination"
      And Alice chooses no
      Then Alice has no cards in hand
      And Alice has 2 cards in exile
      And Alice has no cards in graveyard

  @ruling:mizzixs-mastery:d02cf876
  Rule: Overloaded, it does not copy itself

    Scenario: One Divination is all that is cast
      Given Alice has "Divination" in graveyard
      And Alice has "Mizzix's Mastery" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Mizzix's Mastery" using overload
      And Alice chooses yes
      Then Alice has 2 cards in hand
      And "Mizzix's Mastery" is in exile

  @ruling:mizzixs-mastery:2e886073 @cr:608.2g
  Rule: The copy is cast during resolution, whatever its type

    Scenario: A sorcery goes on the stack at once
      Given Alice has "Divination" in graveyard
      And Alice has "Mizzix's Mastery" in hand
      And Alice has unlimited mana
      When Alice casts "Mizzix's Mastery" targeting "Divination"
      And the top of the stack resolves
      And Alice chooses yes
      Then the stack is the copy of "Divination"

  @ruling:mizzixs-mastery:9f90d5cb @cr:107.3b
  Rule: The copy's X is zero

    Scenario: Secure the Wastes makes nothing
      Given Alice controls "Young Pyromancer"
      And Alice has "Secure the Wastes" in graveyard
      And Alice has "Mizzix's Mastery" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Mizzix's Mastery" targeting "Secure the Wastes"
      And Alice chooses yes
      Then Alice controls no Warrior tokens
      And "Young Pyromancer" has triggered 2 times

  @ruling:mizzixs-mastery:cace3a54
  Rule: The card stays exiled whatever becomes of the copy

    Scenario: The copy is countered
      Given Alice has "Divination" in graveyard
      And Alice has "Mizzix's Mastery" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Mizzix's Mastery" targeting "Divination"
      And the top of the stack resolves
      And Alice chooses yes
      And Bob casts and resolves "Counterspell" targeting the top of the stack
      Then "Divination" is in exile
      And Alice has no cards in hand

  @ruling:mizzixs-mastery:af9065a4 @cr:405.5
  Rule: The copies are cast in any order, and the last resolves first

    Scenario: Revitalize is cast last
      Given Alice has "Divination" and "Revitalize" in graveyard
      And Alice has "Mizzix's Mastery" in hand
      And Alice has unlimited mana
      When Alice casts "Mizzix's Mastery" using overload
      And the top of the stack resolves
      And Alice casts the copy of "Divination"
      And Alice casts the copy of "Revitalize"
      And the top of the stack resolves
      Then Alice has 23 life
      And Alice has 1 card in hand
      And the stack is the copy of "Divination"

    Scenario: Divination is cast last
      Given Alice has "Divination" and "Revitalize" in graveyard
      And Alice has "Mizzix's Mastery" in hand
      And Alice has unlimited mana
      When Alice casts "Mizzix's Mastery" using overload
      And the top of the stack resolves
      And Alice casts the copy of "Revitalize"
      And Alice casts the copy of "Divination"
      And the top of the stack resolves
      Then Alice has 20 life
      And Alice has 2 cards in hand
      And the stack is the copy of "Revitalize"
