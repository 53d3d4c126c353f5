Feature: Cycling

  @cr:702.29a
  Rule: Cycling trades the card in hand for a new one

    Scenario: The discard is a cost and the draw comes later
      Given Alice has "Barkhide Mauler" in hand
      And Alice's mana pool is {G}{G}
      When Alice activates "Barkhide Mauler"
      Then "Barkhide Mauler" is in Alice's graveyard
      And Alice has 0 cards in hand
      When the stack resolves
      Then Alice has 1 card in hand
      And Alice's mana pool is empty

  @cr:702.29b
  Rule: The ability exists in other zones but can't be used there

    Scenario: A Mauler on the battlefield has an ability that it can't activate
      Given Alice has "Barkhide Mauler" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Barkhide Mauler"
      Then "Barkhide Mauler" has 1 activated ability
      And Alice cannot activate "Barkhide Mauler"

  @cr:702.29c
  Rule: A card's own cycling trigger works from where the card went

    Scenario: Renewed Faith gains life before the draw
      Given Alice has "Renewed Faith" in hand
      And Alice has unlimited mana
      When Alice activates "Renewed Faith"
      And the top of the stack resolves
      And Alice chooses yes
      Then Alice has 22 life
      And Alice has 0 cards in hand

    Scenario: It triggers from exile too
      Given Alice has "Renewed Faith" in hand
      And Bob controls "Rest in Peace"
      And Alice has unlimited mana
      When Alice activates and resolves "Renewed Faith"
      And Alice chooses yes
      Then Alice has 22 life
      And "Renewed Faith" is in exile

  @cr:702.29d
  Rule: Cycling triggers "cycle or discard" once

    Scenario: The Horror grows once
      Given Alice controls "Horror of the Broken Lands"
      And Alice has "Barkhide Mauler" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Barkhide Mauler"
      Then "Horror of the Broken Lands" is 6/5

  @cr:702.29e
  Rule: Typecycling searches for a card of that type

    Scenario: Forestcycling finds a Forest and no Island
      Given Alice has "Wirewood Guardian" in hand
      And the top of Alice's library is "Island", "Forest"
      And Alice has unlimited mana
      When Alice activates and resolves "Wirewood Guardian"
      Then Alice cannot choose "Island"
      When Alice chooses "Forest"
      Then "Forest" is in Alice's hand
      And "Forest" was revealed
      And Alice's library was shuffled
      And Alice has 1 card in hand

  @cr:702.29f
  Rule: Typecycling is cycling

    Scenario: It is made cheaper by Fluctuator
      Given Alice has "Wirewood Guardian" in hand
      And Alice controls "Fluctuator"
      And the top of Alice's library is "Forest"
      When Alice activates and resolves "Wirewood Guardian"
      And Alice chooses "Forest"
      Then "Forest" is in Alice's hand

    Scenario: It triggers abilities that watch for cycling
      Given a custom card:
        """
        Drift Watcher {U}
        Enchantment
        Whenever you cycle a card, you gain 1 life.
        """
      And Alice has "Wirewood Guardian" in hand
      And Alice controls "Drift Watcher"
      And Alice has unlimited mana
      When Alice activates and resolves "Wirewood Guardian"
      Then Alice has 21 life
