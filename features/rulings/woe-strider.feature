Feature: Woe Strider

  @ruling:woe-strider:a17dd216 @cr:601.2f @cr:202.3
  Rule: Increases and then reductions apply to the escape cost, and the mana value stays three

    Scenario: A tax of one and a discount of four leave two black
      Given a custom card:
        """
        Deep Discount {1}
        Artifact
        Creature spells you cast cost {4} less to cast.
        """
      And Alice controls "Deep Discount" and 6 "Swamp"
      And Bob controls "Sphere of Resistance"
      And Alice has "Woe Strider" in graveyard
      And Alice has 4 cards in graveyard
      When Alice casts "Woe Strider" using escape
      Then Alice controls 2 tapped lands
      And "Woe Strider" has mana value 3

    Scenario: The tax alone makes it six
      Given Alice controls 7 "Swamp"
      And Bob controls "Sphere of Resistance"
      And Alice has "Woe Strider" in graveyard
      And Alice has 4 cards in graveyard
      When Alice casts "Woe Strider" using escape
      Then Alice controls 6 tapped lands
      And "Woe Strider" has mana value 3
