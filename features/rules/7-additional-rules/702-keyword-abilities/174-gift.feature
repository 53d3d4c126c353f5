Feature: Gift

  @cr:702.174a @cr:702.174b @cr:702.174d @cr:702.174k
  Rule: A promised gift goes to the chosen opponent, and the spell knows of the promise

    Scenario: Bob gets a Food and Alice loses no life
      Given Alice has "Nocturnal Hunger" in hand
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts and resolves "Nocturnal Hunger" using gift targeting "Grizzly Bears"
      Then Bob controls 1 Food token
      And Alice has 20 life

    Scenario: Without the promise Alice loses two
      Given Alice has "Nocturnal Hunger" in hand
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts and resolves "Nocturnal Hunger" targeting "Grizzly Bears"
      Then Bob controls no permanents
      And Alice has 18 life

  @cr:702.174b @cr:702.174e
  Rule: A permanent gives its gift when it enters

    Scenario: Bob draws a card
      Given a custom card:
        """
        Kindly Otter {U}
        Creature — Otter
        Gift a card
        1/1
        """
      And Alice has "Kindly Otter" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Kindly Otter" using gift
      Then Bob has 1 card in hand

  @cr:702.174f @cr:702.174j
  Rule: The gift comes before the rest of the spell, and only if it resolves

    Scenario: The Fish arrives in time to be destroyed
      Given a custom card:
        """
        Cruel Favor {B}
        Sorcery
        Gift a tapped Fish
        Destroy all tapped creatures.
        """
      And Alice has "Cruel Favor" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cruel Favor" using gift
      Then the "Fish" token was destroyed

    Scenario: A countered spell gives nothing
      Given Alice has "Nocturnal Hunger" in hand
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts "Nocturnal Hunger" using gift targeting "Grizzly Bears"
      And Bob applies the effect "Counter target spell." targeting "Nocturnal Hunger"
      Then Bob controls no tokens

  @cr:702.174g @cr:702.174h @cr:702.174i
  Rule: Other gifts are a turn, a Treasure and an Octopus

    Scenario: Bob takes two turns in a row
      Given a custom card:
        """
        Long Favor {U}
        Sorcery
        Gift an extra turn
        You gain 1 life.
        """
      And Alice has "Long Favor" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Long Favor" using gift
      And the turn ends
      And the turn ends
      Then it is Bob's turn

    Scenario: Bob gets a Treasure
      Given a custom card:
        """
        Rich Favor {R}
        Sorcery
        Gift a Treasure
        You gain 1 life.
        """
      And Alice has "Rich Favor" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rich Favor" using gift
      Then Bob controls 1 Treasure token

    Scenario: Bob gets an Octopus
      Given a custom card:
        """
        Deep Favor {U}
        Sorcery
        Gift an Octopus
        You gain 1 life.
        """
      And Alice has "Deep Favor" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Deep Favor" using gift
      Then Bob controls 1 8/8 blue Octopus creature token

  @cr:702.174m
  Rule: A target of the promised part is chosen only with the promise

    Scenario: The plain spell needs no creature
      Given a custom card:
        """
        Sly Favor {B}
        Sorcery
        Gift a card
        You gain 1 life. If the gift was promised, destroy target creature.
        """
      And Alice has "Sly Favor" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Sly Favor" using gift
      When Alice casts and resolves "Sly Favor"
      Then Alice has 21 life

  @cr:702.174i
  Rule: The gift of an Octopus is a blue 8/8

    Scenario: Octomancer's promise gives Bob the token
      Given Alice has "Octomancer" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Octomancer" using gift
      Then Bob controls 1 8/8 blue Octopus creature token
      And Alice controls no tokens
