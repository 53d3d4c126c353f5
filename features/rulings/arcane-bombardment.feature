Feature: Arcane Bombardment

  @ruling:arcane-bombardment:f890df66 @cr:608.2n
  Rule: The triggering spell is not yet in the graveyard

    Scenario: With an empty graveyard nothing is exiled
      Given Alice controls "Arcane Bombardment"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      Then "Arcane Bombardment" has triggered 1 time
      And Alice has "Divination" in graveyard
      And Alice has 2 cards in hand

  @ruling:arcane-bombardment:4166f5c8
  Rule: A spell cast before it arrived was the first

    Scenario: Nothing triggers until the next turn
      Given Alice has "Shock", "Arcane Bombardment", "Lightning Bolt" and "Revitalize" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And Alice casts and resolves "Arcane Bombardment"
      And Alice casts and resolves "Lightning Bolt" targeting Bob
      Then "Arcane Bombardment" has not triggered
      When the turn ends
      And Alice casts "Revitalize"
      Then "Arcane Bombardment" has triggered 1 time

  @ruling:arcane-bombardment:c7dbca9b @cr:707.12 @cr:608.2g
  Rule: The copies are cast during the trigger

    Scenario: Revitalize's copy lands above Divination
      Given Alice controls "Arcane Bombardment"
      And Alice has "Revitalize" in graveyard
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts "Divination"
      And the top of the stack resolves
      And Alice chooses yes
      And the top of the stack resolves
      Then Alice has 23 life
      And "Divination" is on the stack
