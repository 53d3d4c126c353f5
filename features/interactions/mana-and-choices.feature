Feature: Mana and open choices, at the edges

  @cr:601.2g
  Rule: Lands pay a cost whenever some way of tapping them gives the right colors

    Scenario Outline: The lands pay
      Given Alice controls <lands>
      And Alice has "<spell>" in hand
      When Alice casts and resolves "<spell>"
      Then "<spell>" is on the battlefield
      And Alice controls <tapped> tapped lands
      And Alice's mana pool is empty

      Examples:
        | spell            | lands                                                                                | tapped |
        | Rhox War Monk    | "Tundra", "Plains" and "Tropical Island"                                             | 3      |
        | Rhox War Monk    | "Tundra", "Plains", "Tropical Island" and 3 "Mountain"                               | 3      |
        | Rhox War Monk    | "Tundra", "Plains", "Mountain", "Tropical Island" and 4 "Swamp"                      | 3      |
        | Rhox War Monk    | 2 "Swamp", "Tundra", "Plains" and "Tropical Island"                                  | 3      |
        | Rhox War Monk    | "Savannah", "Tundra", 2 "Mountain" and "Plains"                                      | 3      |
        | Woolly Thoctar   | "Plateau", "Mountain", "Savannah" and 5 "Island"                                     | 3      |
        | Tower Gargoyle   | "Tundra", "Plains", "Underground Sea" and 4 "Mountain"                               | 4      |
        | Fusion Elemental | "Tundra", "Underground Sea", "Badlands", "Taiga", "Plains" and 3 "Wastes"            | 5      |
        | Fusion Elemental | "Savannah", "Plains", "Volcanic Island", "Underground Sea", "Swamp" and 2 "Mountain" | 5      |

    Scenario Outline: The lands cannot pay
      Given Alice controls <lands>
      And Alice has "<spell>" in hand
      Then Alice cannot cast "<spell>" for lack of mana

      Examples:
        | spell            | lands                                                  |
        | Rhox War Monk    | 2 "Plains", "Tropical Island" and 3 "Mountain"         |
        | Watchwolf        | "Savannah" and 3 "Island"                              |
        | Fusion Elemental | "Tundra", "Underground Sea", "Badlands" and 3 "Plains" |

  @cr:118.3
  Rule: What a mana ability uses up is no longer there for the rest of the cost

    Background:
      Given a custom card:
        """
        Weary Drudge {1}
        Creature — Thrull
        {1}, {T}: You gain 4 life.
        1/1
        """

    Scenario Outline: A land that also does this: <text>
      Given a custom card:
        """
        Drowsy Hollow
        Land
        {T}: Add {G}. <text>
        """
      And Alice controls "Weary Drudge" and "Drowsy Hollow"
      Then Alice cannot activate "Weary Drudge" because of rule 118.3

      Examples:
        | text                           |
        | Tap all creatures you control. |
        | Destroy all creatures.         |

    Scenario: A land that taps only the other player's creatures does no harm
      Given a custom card:
        """
        Drowsy Hollow
        Land
        {T}: Add {G}. Tap all creatures your opponents control.
        """
      And Alice controls "Weary Drudge" and "Drowsy Hollow"
      And Bob controls "Grizzly Bears"
      When Alice activates and resolves "Weary Drudge"
      Then Alice has 24 life
      And "Grizzly Bears" is tapped

  @cr:106.4
  Rule: Mana of a fixed type is added without a choice

    Scenario Outline: The color that is chosen goes to the free mana in "<text>"
      When Alice applies the effect "<text>"
      And Alice chooses red
      Then Alice's mana pool is <pool>

      Examples:
        | text                                | pool      |
        | Add {R}. Add one mana of any color. | {R}{R}    |
        | Add {R}. Add {R} or {G}.            | {R}{R}    |
        | Add {G}{G}. Add {R} or {G}.         | {R}{G}{G} |

    Scenario: The red from a Mountain settles nothing about the Birds
      Given Alice controls "Mountain" and "Birds of Paradise"
      When Alice taps "Mountain" and "Birds of Paradise" for mana
      And Alice chooses red
      Then Alice's mana pool is {R}{R}

  @cr:115.5
  Rule: A spell is not the target that it needs

    Scenario Outline: <spell> on an empty stack
      Given Alice has "<spell>" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "<spell>" because of rule 115.5

      Examples:
        | spell        |
        | Counterspell |
        | Twincast     |

  @cr:401.5
  Rule: A resolving spell or ability does not hold back the new top card

    Scenario: It is seen between a draw and a discard
      Given Alice controls "Courser of Kruphix" and "Merfolk Looter"
      And Alice has "Forest" in hand
      And the top of Alice's library is "Shock", "Island"
      When Alice activates and resolves "Merfolk Looter"
      Then Alice can look at "Island" while choosing
      When Alice discards "Forest"
      Then Alice has "Shock" in hand

  @cr:510.1
  Rule: Damage with one place to go is assigned without a choice

    Scenario: An unblocked attacker leaves the choice to the trampler
      Given Alice controls "Craw Wurm" and "Colossal Dreadmaw"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Craw Wurm" and "Colossal Dreadmaw"
      And Bob blocks "Colossal Dreadmaw" with "Grizzly Bears"
      And combat damage is dealt
      And Alice assigns 2 damage to "Grizzly Bears" and 4 damage to Bob
      Then Bob has 10 life

    Scenario: Two attackers meet one guard, and only the trampler can hold back
      Given Alice controls "Craw Wurm" and "Colossal Dreadmaw"
      And Bob controls "Palace Guard"
      When Alice attacks Bob with "Craw Wurm" and "Colossal Dreadmaw"
      And Bob blocks "Craw Wurm" with "Palace Guard"; "Colossal Dreadmaw" with "Palace Guard"
      And combat damage is dealt
      And Alice assigns 6 damage to "Palace Guard"
      Then Bob has 20 life

    Scenario: The same attack can send all the trampler's damage over
      Given Alice controls "Craw Wurm" and "Colossal Dreadmaw"
      And Bob controls "Palace Guard"
      When Alice attacks Bob with "Craw Wurm" and "Colossal Dreadmaw"
      And Bob blocks "Craw Wurm" with "Palace Guard"; "Colossal Dreadmaw" with "Palace Guard"
      And combat damage is dealt
      And Alice assigns 6 damage to Bob
      Then Bob has 14 life

  @cr:611.3a
  Rule: An ability that depends on the turn changes as soon as the next turn begins

    Scenario: Echo that is had only in its player's turn
      Given a custom card:
        """
        Fitful Hound {1}{R}
        Creature — Dog
        During your turn, this creature has echo {1}.
        2/2
        """
      And Alice controls "Fitful Hound" summoning sick
      When the game moves to Bob's end step
      And the turn ends
      Then "Fitful Hound" has triggered 1 time

    Scenario: A bonus for life gained is gone in the next upkeep
      Given a custom card:
        """
        Cheerful Squire {W}
        Creature — Human
        This creature gets +2/+2 as long as you've gained life this turn.
        1/1
        """
      And Alice controls "Cheerful Squire" and "Stasis"
      When Alice applies the effect "You gain 1 life."
      Then "Cheerful Squire" is 3/3
      When the turn ends
      Then "Cheerful Squire" is 1/1
