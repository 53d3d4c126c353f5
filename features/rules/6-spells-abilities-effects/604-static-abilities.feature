Feature: 604 Handling static abilities

  @cr:604.1 @cr:604.2
  Rule: A static ability simply holds while its object has it and is in the right zone

    Scenario: An anthem works without the stack and ends when it leaves
      Given Alice controls "Grizzly Bears"
      When "Glorious Anthem" enters under Alice's control
      Then the stack is empty
      And "Grizzly Bears" is 3/3
      When Bob applies the effect "Destroy target enchantment." targeting "Glorious Anthem"
      Then "Grizzly Bears" is 2/2

    Scenario: A lord that loses its abilities stops helping
      Given Alice controls "Benalish Marshal" and "Grizzly Bears"
      Then "Grizzly Bears" is 3/3
      When Bob applies the effect "Target creature loses all abilities until end of turn." targeting "Benalish Marshal"
      Then "Grizzly Bears" is 2/2

    Scenario: Wonder works from the graveyard only
      Given Alice controls "Wonder", "Island" and "Grizzly Bears"
      Then "Grizzly Bears" does not have flying
      When Bob applies the effect "Destroy target creature." targeting "Wonder"
      Then "Grizzly Bears" has flying

  @cr:604.3 @cr:604.3a
  Rule: An ability that defines a characteristic works in every zone

    Scenario: Size, colour and creature type are all defined in the graveyard
      Given Alice has "Maro", "Transguild Courier" and "Woodland Changeling" in graveyard
      And Alice has 3 cards in hand
      Then "Maro" is 3/3
      And "Transguild Courier" is red and blue
      And "Woodland Changeling" is a Goblin

    Scenario: A conditional size is no definition and stays on the battlefield
      Given a custom card:
        """
        Moody Ox {2}{G}
        Creature — Ox
        As long as you control a Forest, this creature has base power and toughness 4/4.
        1/1
        """
      And Alice controls "Moody Ox" and "Forest"
      Then "Moody Ox" is 4/4
      When Bob applies the effect "Destroy target creature." targeting "Moody Ox"
      Then "Moody Ox" is 1/1

  @cr:604.4
  Rule: An attachment's bonus does not target and moves with it

    Scenario: Bonesplitter's bonus follows it to the next creature
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Bonesplitter" targeting "Hill Giant"
      Then "Grizzly Bears" is 2/2
      And "Hill Giant" is 5/3

    Scenario: Shroud does not shut out an Aura that is already there
      Given Alice controls "Pincher Beetles"
      And Alice controls "Holy Strength" attached to "Pincher Beetles"
      Then "Pincher Beetles" is 4/3

  @cr:604.5
  Rule: Some static abilities work on the stack

    Scenario: Abrupt Decay shrugs off Cancel
      Given Bob controls "Grizzly Bears"
      And Alice has "Abrupt Decay" in hand
      And Bob has "Cancel" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Abrupt Decay" targeting "Grizzly Bears"
      And Bob casts and resolves "Cancel" targeting "Abrupt Decay"
      Then "Grizzly Bears" is in Bob's graveyard

  @cr:604.6
  Rule: Abilities about when a card may be cast work where it would be cast from

    Scenario: A combat-only instant is refused from the hand in the main phase
      Given a custom card:
        """
        Battle Hymnal {W}
        Instant
        Cast this spell only during combat.
        You gain 3 life.
        """
      And Alice has "Battle Hymnal" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Battle Hymnal"
      When the game moves to the beginning of combat step
      Then Alice can cast "Battle Hymnal"

  @cr:604.7
  Rule: A static ability cannot use last known information

    Scenario: A Saproling loses its size once Saproling Burst is gone
      Given Alice controls "Saproling Burst" with 4 fade counters
      And Alice controls "Glorious Anthem"
      When Alice activates and resolves "Saproling Burst"
      Then the "Saproling" token is 4/4
      When Bob applies the effect "Destroy target enchantment." targeting "Saproling Burst"
      Then the "Saproling" token is 1/1
