Feature: Airbend, earthbend, waterbend and harness

  @cr:701.65a
  Rule: An airbent card is exiled and can be cast for two

    Scenario: The Wurm comes back for two lands
      Given Alice controls "Craw Wurm" and 2 "Plains"
      When Bob applies the effect "Airbend target creature." targeting "Craw Wurm"
      Then "Craw Wurm" is in exile
      When Alice casts and resolves "Craw Wurm"
      Then "Craw Wurm" is on the battlefield
      And Alice controls 2 tapped lands

  @cr:701.65b
  Rule: Airbending counts only if something is exiled

    @pending
    Scenario: An empty airbend gains nothing and a real one does
      Given a custom card:
        """
        Wind Chime {1}
        Artifact
        Whenever you airbend, you gain 2 life.
        """
      And Alice controls "Wind Chime" and "Grizzly Bears"
      When Alice applies the effect "Airbend up to one target creature." targeting nothing
      And Alice applies the effect "Airbend up to one target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then Alice has 22 life

  @cr:701.66a
  Rule: An earthbent land is a hasty creature that comes back when it dies

    Scenario: The Forest fights as a 2/2 and returns as a tapped land
      Given Alice controls "Forest"
      When Alice applies the effect "Earthbend 2." targeting "Forest"
      Then "Forest" is a 2/2 land creature
      And "Forest" has haste
      When Bob applies the effect "Destroy target creature." targeting "Forest"
      And the stack resolves
      Then "Forest" is tapped and on the battlefield
      And "Forest" is not a creature

  @cr:701.66b
  Rule: Earthbending triggers at once, not when the land returns

    @pending
    Scenario: The life comes with the animation
      Given a custom card:
        """
        Stone Chime {1}
        Artifact
        Whenever you earthbend, you gain 2 life.
        """
      And Alice controls "Stone Chime" and "Forest"
      When Alice applies the effect "Earthbend 2." targeting "Forest"
      And the stack resolves
      Then Alice has 22 life

  @cr:701.67a
  Rule: Artifacts and creatures can be tapped for a waterbend cost

    Scenario: Two helpers and three lands pay five
      Given Alice controls "Foggy Swamp Vinebender", "Grizzly Bears", "Bonesplitter" and 3 "Forest"
      When Alice activates and resolves "Foggy Swamp Vinebender" tapping "Grizzly Bears" and "Bonesplitter"
      Then "Foggy Swamp Vinebender" has 1 +1/+1 counter
      And Alice controls 5 tapped permanents

  @cr:701.67a
  Rule: Each untapped artifact or creature of the payer covers one mana of a waterbend cost

    Scenario: Two helpers and one mana pay for three
      Given a custom card:
        """
        Tide Lantern {1}
        Enchantment
        Waterbend {3}: You gain 1 life.
        """
      And Alice controls "Tide Lantern", "Bonesplitter", "Grizzly Bears" and "Glorious Anthem"
      And Bob controls "Hill Giant"
      And Alice's mana pool is {U}{U}
      Then Alice cannot activate "Tide Lantern" tapping "Glorious Anthem"
      And Alice cannot activate "Tide Lantern" tapping "Hill Giant"
      And Alice cannot activate "Tide Lantern" sacrificing "Grizzly Bears"
      When Alice activates "Tide Lantern" tapping "Bonesplitter" and "Grizzly Bears"
      Then Alice's mana pool is {U}
      And "Bonesplitter" is tapped

  @cr:701.67b @example:701.67b:1
  Rule: They pay only the waterbend part of a total cost

    Scenario: Seven creatures and two Islands are not enough, but six and three are
      Given Alice has "Spirit Water Revival" and "Island" in hand
      And Alice controls 7 "Memnite" and 2 "Island"
      Then Alice cannot cast "Spirit Water Revival" using its additional cost tapping 6 "Memnite" for lack of mana
      And Alice cannot cast "Spirit Water Revival" using its additional cost tapping 7 "Memnite"
      When Alice plays "Island"
      And Alice casts and resolves "Spirit Water Revival" using its additional cost tapping 6 "Memnite"
      Then Alice has 7 cards in hand

  @cr:701.67c
  Rule: Paying with mana alone is still waterbending

    @pending
    Scenario: The trigger fires with nothing tapped
      Given a custom card:
        """
        Rain Chime {1}
        Artifact
        Whenever you waterbend, you gain 2 life.
        """
      And Alice controls "Rain Chime" and "Foggy Swamp Vinebender"
      And Alice has unlimited mana
      When Alice activates and resolves "Foggy Swamp Vinebender"
      Then Alice has 22 life

  @cr:701.64a @cr:701.64b
  Rule: A harnessed permanent stays so until it leaves the battlefield

    @pending
    Scenario: The Mind Stone blinks the Bears only once harnessed
      Given Alice controls "The Mind Stone" and "Grizzly Bears"
      And Alice has unlimited mana
      When the game moves to the end step
      Then the stack is empty
      When Alice activates and resolves "The Mind Stone"
      And the game moves to Alice's next end step
      And Alice targets "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" was exiled
      And "Grizzly Bears" is on the battlefield
