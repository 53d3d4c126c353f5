Feature: Riot

  @cr:702.136a
  Rule: It enters with a counter or else gains haste

    Scenario: Alice takes the counter
      Given Alice has "Rampaging Rendhorn" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rampaging Rendhorn"
      And Alice chooses yes
      Then "Rampaging Rendhorn" is 5/5
      And "Rampaging Rendhorn" does not have haste

    Scenario: Alice takes haste, which lasts
      Given Alice has "Rampaging Rendhorn" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rampaging Rendhorn"
      And Alice chooses no
      And the turn ends
      Then "Rampaging Rendhorn" is 4/4
      And "Rampaging Rendhorn" has haste

  @cr:702.136b
  Rule: Each riot works separately

    Scenario: One of each can be taken
      Given a custom card:
        """
        Rowdy Boar {R}
        Creature — Boar
        Riot
        Riot
        1/1
        """
      And Alice has "Rowdy Boar" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rowdy Boar"
      And Alice chooses yes
      And Alice chooses no
      Then "Rowdy Boar" is 2/2
      And "Rowdy Boar" has haste
