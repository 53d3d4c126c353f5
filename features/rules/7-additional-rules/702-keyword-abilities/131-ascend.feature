Feature: Ascend

  @cr:702.131a
  Rule: A spell with ascend checks for ten permanents as it resolves

    Scenario: Secrets of the Golden City draws three with ten lands
      Given Alice has "Secrets of the Golden City" in hand
      And Alice controls 10 "Island"
      When Alice casts "Secrets of the Golden City"
      Then Alice does not have the city's blessing
      When the stack resolves
      Then Alice has the city's blessing
      And Alice has 3 cards in hand

  @cr:702.131a
  Rule: A spell with ascend gives the blessing at ten permanents, and other spells never do

    Scenario: Ten permanents and a Shock give nothing, and Secrets of the Golden City then does
      Given Alice controls 10 "Island"
      And Alice has "Shock" and "Secrets of the Golden City" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      Then Alice does not have the city's blessing
      When Alice casts and resolves "Secrets of the Golden City"
      Then Alice has the city's blessing

    Scenario: Nine permanents are too few
      Given Alice controls 9 "Island"
      And Alice has "Secrets of the Golden City" in hand
      When Alice casts and resolves "Secrets of the Golden City"
      Then Alice does not have the city's blessing

  @cr:702.131b @cr:702.131c
  Rule: A permanent with ascend gives the blessing at ten permanents, for good

    Scenario: The tenth permanent earns it and losing permanents keeps it
      Given Alice controls "Dusk Charger" and 8 "Forest"
      And Alice has "Island" in hand
      And Bob has the city's blessing
      Then "Dusk Charger" is 3/3
      When Alice plays "Island"
      And Bob applies the effect "Destroy all lands."
      Then "Dusk Charger" is 5/5
      And Alice has the city's blessing
      And Bob has the city's blessing

  @cr:702.131d
  Rule: The blessing's effects apply before triggers are checked

    Scenario: The Charger enters as the tenth permanent with power 5
      Given a custom card:
        """
        Size Watcher {G}
        Enchantment
        Whenever a creature you control with power 5 or greater enters, you gain 1 life.
        """
      And Alice controls "Size Watcher" and 8 "Swamp"
      And Alice has "Dusk Charger" in hand
      When Alice casts and resolves "Dusk Charger"
      Then Alice has 21 life
