Feature: Casting spells and paying costs, at the edges

  @cr:107.3a
  Rule: X can be as large as the player is able to pay for

    Scenario: With mana to spare, some X fits a large target
      Given Alice has "Disembowel" in hand
      And Alice has unlimited mana
      And Bob controls "Craw Wurm"
      Then Alice can cast "Disembowel" targeting "Craw Wurm"

    Scenario: An X that is paid in life does not depend on mana
      Given a custom card:
        """
        Blood Tithe Verdict {0}
        Sorcery
        As an additional cost to cast this spell, pay X life.
        Destroy target creature with mana value X.
        """
      And Alice has "Blood Tithe Verdict" in hand
      And Bob controls "Craw Wurm"
      Then Alice can cast "Blood Tithe Verdict" targeting "Craw Wurm"

    Scenario: Lands that make two mana pay for an X above their number
      Given Alice controls "Swamp" and 4 "Ancient Tomb"
      And Alice has "Disembowel" in hand
      And Bob controls "Platinum Emperion" and "Darksteel Colossus"
      Then Alice can cast "Disembowel" targeting "Platinum Emperion"
      And Alice cannot cast "Disembowel" with X=11, targeting "Darksteel Colossus" for lack of mana

    Scenario: Mana in the pool pays for X without any land
      Given Alice's mana pool is {6}{B}
      And Alice has "Disembowel" in hand
      And Bob controls "Craw Wurm"
      Then Alice can cast "Disembowel" targeting "Craw Wurm"

  @cr:107.3a
  Rule: An X in any part of a cost is announced

    Background:
      Given Alice has unlimited mana

    Scenario Outline: <cost>
      Given a custom card:
        """
        Tally Engine {2}
        Artifact
        <cost>: Tally Engine deals X damage to target player.
        """
      And Alice controls "Tally Engine" with 3 charge counters
      And Alice controls "Grizzly Bears" and "Hill Giant"
      When Alice activates and resolves "Tally Engine" with X=2, targeting Bob
      Then Bob has 18 life
      And <paid>

      Examples:
        | cost                                        | paid                                   |
        | Pay X life                                  | Alice has 18 life                      |
        | Pay twice X life                            | Alice has 16 life                      |
        | Pay X plus 1 life                           | Alice has 17 life                      |
        | Mill X cards                                | Alice has 2 cards in graveyard         |
        | Remove X charge counters from this artifact | "Tally Engine" has 1 charge counter    |
        | Put X charge counters on this artifact      | "Tally Engine" has 5 charge counters   |
        | Sacrifice X creatures                       | Alice controls no creatures            |
        | Sacrifice a creature with mana value X      | Alice has "Grizzly Bears" in graveyard |
        | Sacrifice a creature with power X           | Alice has "Grizzly Bears" in graveyard |

    Scenario Outline: No X is announced for "<cost>"
      Given a custom card:
        """
        Tally Engine {2}
        Artifact
        <cost>: Draw a card.
        """
      And Alice controls "Tally Engine" with 3 charge counters
      And Alice controls "Grizzly Bears"
      Then Alice can activate "Tally Engine"
      And Alice cannot activate "Tally Engine" with X=2 because of rule 107.3a

      Examples:
        | cost                                       |
        | Pay 2 life                                 |
        | Sacrifice a creature with mana value 2     |
        | Remove a charge counter from this artifact |

  @cr:107.3b
  Rule: A spell cast without its mana cost has no X but zero

    Scenario: Blaze under Omniscience
      Given Alice controls "Omniscience"
      And Alice has "Blaze" in hand
      Then Alice can cast "Blaze" using "Omniscience", with X=0, targeting Bob
      And Alice cannot cast "Blaze" using "Omniscience", with X=1, targeting Bob because of rule 107.3b

    Scenario: A spell with no X in its cost takes none, not even zero
      Given Alice has "Shock" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Shock" with X=0, targeting Bob because of rule 107.3a

    Scenario: Nor does an ability of a permanent that was cast for X
      Given Alice controls "Walking Ballista" with 2 +1/+1 counters
      Then Alice can activate ability 2 of "Walking Ballista" targeting Bob
      And Alice cannot activate ability 2 of "Walking Ballista" with X=0, targeting Bob because of rule 107.3a

  @cr:107.3f
  Rule: An X in a payment on resolution is chosen then, unless it has a value already

    Scenario: An X announced as zero stays zero
      Given Alice has "Shock" in hand
      And Bob has "Clash of Wills" in hand
      And Alice controls 4 "Mountain"
      And Bob has unlimited mana
      When Alice casts "Shock" targeting Bob
      And Bob casts "Clash of Wills" with X=0, targeting "Shock"
      And the stack resolves
      And Alice pays
      Then Alice controls 1 tapped land
      And Bob has 18 life

    Scenario: An X announced as two is what the other player pays
      Given Alice has "Shock" in hand
      And Bob has "Clash of Wills" in hand
      And Alice controls 4 "Mountain"
      And Bob has unlimited mana
      When Alice casts "Shock" targeting Bob
      And Bob casts "Clash of Wills" with X=2, targeting "Shock"
      And the stack resolves
      And Alice pays
      Then Alice controls 3 tapped lands
      And Bob has 18 life

  @cr:603.12a
  Rule: A payment that may be repeated triggers what follows only if it is made

    Background:
      Given a custom card:
        """
        Toll Chanter {0}
        Creature — Human
        When this creature enters, you may pay {1} any number of times. When you pay this cost one or more times, you gain 5 life.
        1/1
        """
      And Alice has "Toll Chanter" in hand
      And Alice controls 3 "Plains"

    Scenario Outline: Paying <times> times
      When Alice casts and resolves "Toll Chanter"
      And Alice chooses <times>
      Then Alice has <life> life
      And Alice controls <times> tapped lands

      Examples:
        | times | life |
        | 0     | 20   |
        | 1     | 25   |
        | 3     | 25   |

  @cr:601.2f @cr:119.4
  Rule: A tax in life is added to the spells that it names

    Background:
      Given a custom card:
        """
        Altar of Dues {2}
        Artifact
        Creature spells cost an additional 3 life to cast.
        """
      And Bob controls "Altar of Dues"
      And Alice has "Grizzly Bears" and "Shock" in hand
      And Alice has unlimited mana

    Scenario: A creature spell pays it
      Then "Grizzly Bears" would cost {1}{G} and 3 life
      When Alice casts "Grizzly Bears"
      Then Alice has 17 life

    Scenario: An instant does not
      When Alice casts "Shock" targeting Bob
      Then Alice has 20 life

    Scenario: Too little life keeps the creature in hand
      Given Alice has 2 life
      Then Alice cannot cast "Grizzly Bears" because of rule 119.4

  @cr:119.4 @cr:107.4f
  Rule: Life for a Phyrexian symbol and life for the rest of the cost come from one total

    Background:
      Given a custom card:
        """
        Vein Bargain {B/P}{B/P}
        Sorcery
        As an additional cost to cast this spell, pay 3 life.
        Draw a card.
        """
      And Alice has "Vein Bargain" in hand

    Scenario Outline: With <lands> Swamps
      Given Alice controls <lands> "Swamp"
      When Alice casts "Vein Bargain"
      Then Alice has <life> life

      Examples:
        | lands | life |
        | 1     | 15   |
        | 2     | 17   |

    Scenario: With no lands
      When Alice casts "Vein Bargain"
      Then Alice has 13 life

    Scenario: Seven life is just enough
      Given Alice has 7 life
      Then Alice can cast "Vein Bargain"

    Scenario: Six is not
      Given Alice has 6 life
      Then Alice cannot cast "Vein Bargain" for lack of mana

    Scenario: A stated payment names all the life
      Given Alice controls 2 "Swamp"
      Then Alice cannot cast "Vein Bargain" paying {B} and 2 life
      And Alice cannot cast "Vein Bargain" paying {B} and 6 life
      And Alice cannot cast "Vein Bargain" paying {B}
      And Alice can cast "Vein Bargain" paying {B}{B} and 3 life
      And Alice can cast "Vein Bargain" paying {B}{B}
      When Alice casts "Vein Bargain" paying {B} and 5 life
      Then Alice has 15 life
      And Alice controls 1 tapped land

  @cr:119.4 @cr:119.8
  Rule: A player who has no life to give can still pay costs that take none

    Scenario: Below zero life, mana pays and life does not
      Given Alice controls "Platinum Angel" and "Forest"
      And Alice has 1 life
      And Alice has "Mutagenic Growth" and "Gut Shot" in hand
      When Alice applies the effect "You lose 4 life."
      Then Alice cannot cast "Gut Shot" targeting Bob for lack of mana
      When Alice casts and resolves "Mutagenic Growth" targeting "Platinum Angel"
      Then "Platinum Angel" is 6/6

    Scenario: With a life total that cannot change
      Given Alice controls "Platinum Emperion", "Greed" and "Swamp"
      And Alice has "Gut Shot" and "Dark Ritual" in hand
      Then Alice cannot cast "Gut Shot" targeting Bob because of rule 119.8
      And Alice cannot activate "Greed" because of rule 119.8
      And Alice can cast "Dark Ritual"

    Scenario: Mana alone is no loss of life
      Given a custom card:
        """
        Wound Tallier {1}
        Creature — Spirit
        Whenever you lose life, put a +1/+1 counter on this creature.
        1/1
        """
      And Alice controls "Wound Tallier" and "Mountain"
      And Alice has "Gut Shot" in hand
      When Alice casts and resolves "Gut Shot" targeting Bob
      Then "Wound Tallier" is 1/1

  @cr:601.2h @cr:118.3
  Rule: A graveyard cost can count on what the rest of the cost puts there, and on no more

    Scenario Outline: <cost>, with <cards> in the graveyard: only mana is missing
      Given a custom card:
        """
        Ash Sifter {2}
        Artifact
        {1}, <cost>, Exile three cards from your graveyard: You gain 4 life.
        """
      And Alice controls "Ash Sifter"
      And Alice has 4 cards in hand
      And Alice has <cards> cards in graveyard
      Then Alice cannot activate "Ash Sifter" for lack of mana
      When Alice applies the effect "Add {C}."
      And Alice activates and resolves "Ash Sifter"
      Then Alice has 3 cards in exile
      And Alice has 24 life

      Examples:
        | cost                    | cards |
        | Discard a card          | 2     |
        | Discard two cards       | 1     |
        | Discard two cards       | 2     |
        | Sacrifice this artifact | 2     |
        | Discard your hand       | 0     |

    Scenario Outline: <cost>, with <cards> in the graveyard: mana would not help
      Given a custom card:
        """
        Ash Sifter {2}
        Artifact
        {1}, <cost>, Exile three cards from your graveyard: You gain 4 life.
        """
      And Alice controls "Ash Sifter"
      And Alice has 4 cards in hand
      And Alice has <cards> cards in graveyard
      Then Alice cannot activate "Ash Sifter" because of rule 118.3
      And Alice cannot activate "Ash Sifter"

      Examples:
        | cost                    | cards |
        | Discard a card          | 1     |
        | Discard a card          | 0     |
        | Discard two cards       | 0     |
        | Sacrifice this artifact | 1     |
        | Pay 1 life              | 2     |

    Scenario: The card to exile can be named before it is discarded
      Given a custom card:
        """
        Ash Sifter {2}
        Artifact
        Discard a card, Exile a card from your graveyard: You gain 4 life.
        """
      And Alice controls "Ash Sifter"
      And Alice has "Shock" and "Opt" in hand
      And Alice has "Forest" in graveyard
      Then Alice cannot activate "Ash Sifter" discarding "Shock", exiling "Opt"
      And Alice cannot activate "Ash Sifter" discarding "Shock", exiling "Shock" and "Forest"
      When Alice activates "Ash Sifter" discarding "Shock", exiling "Shock"
      Then "Shock" is in exile
      And Alice has "Forest" in graveyard
      And Alice has "Opt" in hand

    Scenario: A card exiled from the hand cannot also be the discard
      Given a custom card:
        """
        Ash Sifter {2}
        Artifact
        {1}, Discard a card, Exile a card from your hand: You gain 4 life.
        """
      And Alice controls "Ash Sifter"
      And Alice has "Shock" in hand
      Then Alice cannot activate "Ash Sifter"

  @cr:118.3 @cr:118.10
  Rule: What one part of a cost uses up is not there for another

    Scenario: A land that taps for its own ability makes no mana for it
      Given Alice controls "Rogue's Passage", 3 "Forest" and "Grizzly Bears"
      Then Alice cannot activate "Rogue's Passage" targeting "Grizzly Bears" for lack of mana

    Scenario: A land can make the mana and then be sacrificed
      Given Alice controls "Forest"
      And Alice has "Crop Rotation" in hand
      When Alice casts "Crop Rotation" sacrificing "Forest"
      Then "Forest" is in Alice's graveyard
      And "Crop Rotation" is on the stack

    Scenario: A creature can be tapped for one part and sacrificed for another
      Given a custom card:
        """
        Grim Treadmill {2}
        Artifact
        Sacrifice a creature, Tap an untapped creature you control: You gain 4 life.
        """
      And Alice controls "Grim Treadmill" and "Grizzly Bears"
      When Alice activates and resolves "Grim Treadmill"
      Then "Grizzly Bears" was sacrificed
      And Alice has 24 life

    Scenario Outline: Two removals of two counters, from <held>
      Given a custom card:
        """
        Leaky Cell {2}
        Artifact
        Remove two charge counters from this artifact, Remove two charge counters from an artifact you control: You gain 4 life.
        """
      And Alice controls "Leaky Cell" with <held> charge counters
      Then Alice <able> activate "Leaky Cell"

      Examples:
        | held | able   |
        | 3    | cannot |
        | 4    | can    |
        | 5    | can    |

    Scenario: A creature sacrificed for mana cannot be tapped for the cost
      Given a custom card:
        """
        Weary Drudge {1}
        Creature — Thrull
        {1}, {T}: You gain 4 life.
        1/1
        """
      And Alice controls "Weary Drudge" and "Ashnod's Altar"
      Then Alice cannot activate "Weary Drudge" tapping "Ashnod's Altar" for {C}{C} while paying

    Scenario: A land that sacrifices itself for mana cannot be sacrificed again
      Given a custom card:
        """
        Crumbling Ledge
        Land
        {T}: Add {G}. Sacrifice this land.
        """
      And Alice controls "Crumbling Ledge"
      And Alice has "Crop Rotation" in hand
      Then Alice cannot cast "Crop Rotation" because of rule 118.3

    Scenario Outline: Milling two from a library of <cards>
      Given a custom card:
        """
        Page Grinder {2}
        Artifact
        Mill two cards: You gain 4 life.
        """
      And Alice controls "Page Grinder"
      And Alice has <cards> cards in library
      Then Alice <able> activate "Page Grinder"

      Examples:
        | cards | able   |
        | 1     | cannot |
        | 2     | can    |
        | 3     | can    |

    Scenario Outline: Exiling the top two from a library of <cards>
      Given a custom card:
        """
        Page Burner {2}
        Artifact
        Exile the top two cards of your library: You gain 4 life.
        """
      And Alice controls "Page Burner"
      And Alice has <cards> cards in library
      Then Alice <able> activate "Page Burner"

      Examples:
        | cards | able   |
        | 1     | cannot |
        | 2     | can    |

    Scenario: An empty hand can be discarded
      Given Alice controls "Lion's Eye Diamond"
      When Alice taps "Lion's Eye Diamond" for {R}{R}{R}
      Then Alice's mana pool is {R}{R}{R}

  @cr:601.2h
  Rule: The objects named for a cost are exactly those that it takes

    Background:
      Given a custom card:
        """
        Hungry Idol {2}
        Artifact
        Sacrifice two creatures: You gain 4 life.
        """
      And Alice controls "Hungry Idol", "Grizzly Bears", "Hill Giant", "Craw Wurm" and "Forest"
      And Bob controls "Serra Angel"

    Scenario: Too few, too many, the wrong kind or another player's
      Then Alice cannot activate "Hungry Idol" sacrificing "Grizzly Bears" because of rule 118.3
      And Alice cannot activate "Hungry Idol" sacrificing "Grizzly Bears", "Hill Giant" and "Craw Wurm" because of rule 601.2h
      And Alice cannot activate "Hungry Idol" sacrificing "Grizzly Bears" and "Forest"
      And Alice cannot activate "Hungry Idol" sacrificing "Grizzly Bears" and "Serra Angel"
      And Alice cannot activate "Hungry Idol" exiling "Grizzly Bears" and "Hill Giant"
      And Alice can activate "Hungry Idol" sacrificing "Grizzly Bears" and "Hill Giant"

    Scenario: Left unnamed, they are sacrificed by the player's choice
      When Alice activates "Hungry Idol"
      And Alice sacrifices "Hill Giant" and "Craw Wurm"
      Then Alice controls 1 creature
      And "Grizzly Bears" is on the battlefield

  @cr:601.2h @cr:701.9b
  Rule: A discard for a cost is chosen by the player unless it is at random

    Scenario: Chosen
      Given Alice controls "Wild Mongrel"
      And Alice has "Shock" and "Forest" in hand
      When Alice activates "Wild Mongrel"
      And Alice discards "Shock"
      Then Alice has "Forest" in hand

    Scenario: At random
      Given Alice controls "Stormbind"
      And Alice has "Shock" and "Forest" in hand
      And Alice has unlimited mana
      When Alice activates "Stormbind" targeting Bob
      Then Alice has no choice to make
      And it is possible that "Shock" is in Alice's graveyard
      And it is possible that "Forest" is in Alice's graveyard

  @cr:701.67a @cr:701.67b
  Rule: Tapping for a waterbend cost pays that cost and nothing else

    Background:
      Given a custom card:
        """
        Tide Loom {2}
        Artifact
        {1}, {T}, Waterbend {2}: You gain 4 life.
        """
      And Alice controls "Tide Loom", "Grizzly Bears", "Bonesplitter", "Hill Giant" and "Glorious Anthem"
      And Alice controls "Craw Wurm" tapped
      And Alice controls 3 "Island"
      And Bob controls "Serra Angel"

    Scenario: A creature and an artifact pay one each
      When Alice activates "Tide Loom" tapping "Grizzly Bears" and "Bonesplitter"
      Then Alice controls 1 tapped land
      And "Grizzly Bears" is tapped
      And "Bonesplitter" is tapped

    Scenario: One creature leaves two mana to pay
      When Alice activates "Tide Loom" tapping "Grizzly Bears"
      Then Alice controls 2 tapped lands

    Scenario: What cannot help
      Then Alice cannot activate "Tide Loom" tapping "Grizzly Bears", "Bonesplitter" and "Hill Giant"
      And Alice cannot activate "Tide Loom" tapping "Glorious Anthem"
      And Alice cannot activate "Tide Loom" tapping "Craw Wurm"
      And Alice cannot activate "Tide Loom" tapping "Serra Angel"
      And Alice cannot activate "Tide Loom" tapping "Tide Loom"
      And Alice cannot activate "Tide Loom" sacrificing "Grizzly Bears"
      And Alice can activate "Tide Loom" tapping "Hill Giant"

  @cr:702.51a @cr:702.66a @cr:702.126a
  Rule: Convoke, delve and improvise each take their own kind of help

    Background:
      Given Alice has "Stoke the Flames", "Treasure Cruise", "Reverse Engineer" and "Opt" in hand
      And Alice controls "Grizzly Bears" and "Bonesplitter"
      And Alice controls "Hill Giant" tapped
      And Alice has "Shock" in graveyard
      And Bob has "Forest" in graveyard
      And Bob controls "Ornithopter"
      And Alice has unlimited mana

    Scenario: Convoke taps the caster's untapped creatures
      Then Alice can cast "Stoke the Flames" targeting Bob, tapping "Grizzly Bears"
      And Alice cannot cast "Stoke the Flames" targeting Bob, tapping "Bonesplitter"
      And Alice cannot cast "Stoke the Flames" targeting Bob, tapping "Hill Giant"
      And Alice cannot cast "Stoke the Flames" targeting Bob, tapping "Ornithopter"
      And Alice cannot cast "Stoke the Flames" targeting Bob, sacrificing "Grizzly Bears"
      And Alice cannot cast "Stoke the Flames" targeting Bob, exiling "Shock"

    Scenario: Improvise taps the caster's artifacts
      Then Alice can cast "Reverse Engineer" tapping "Bonesplitter"
      And Alice cannot cast "Reverse Engineer" tapping "Grizzly Bears"
      And Alice cannot cast "Reverse Engineer" tapping "Ornithopter"
      And Alice cannot cast "Reverse Engineer" sacrificing "Bonesplitter"

    Scenario: Delve exiles from the caster's graveyard
      Then Alice can cast "Treasure Cruise" exiling "Shock"
      And Alice cannot cast "Treasure Cruise" exiling "Forest"
      And Alice cannot cast "Treasure Cruise" exiling "Opt"
      And Alice cannot cast "Treasure Cruise" exiling "Grizzly Bears"
      And Alice cannot cast "Treasure Cruise" returning "Shock"

  @cr:601.2f
  Rule: A floor on the cost counts the mana that is really paid

    Background:
      Given Bob controls "Trinisphere"

    Scenario Outline: A spell for <cost> takes three lands
      Given a custom card:
        """
        Small Wonder <cost>
        Sorcery
        You gain 1 life.
        """
      And Alice has "Small Wonder" in hand
      And Alice controls 5 "Snow-Covered Plains"
      When Alice casts "Small Wonder"
      Then Alice controls 3 tapped lands
      And Alice has <life> life

      Examples:
        | cost     | life |
        | {0}      | 20   |
        | {W/U}    | 20   |
        | {S}{W}   | 20   |
        | {W/P}    | 20   |
        | {G/P}    | 18   |
        | {1}{G/P} | 18   |
        | {2/G}    | 20   |
        | {2/W}{1} | 20   |

    Scenario: Convoking creatures count towards it
      Given a custom card:
        """
        Small Wonder {1}{W/P}
        Sorcery
        Convoke
        You gain 1 life.
        """
      And Alice has "Small Wonder" in hand
      And Alice controls 5 "Plains" and "Grizzly Bears"
      When Alice casts "Small Wonder" tapping "Grizzly Bears"
      Then Alice controls 2 tapped lands

  @cr:118.7
  Rule: Reductions and increases in colored mana apply as many times as they say

    Scenario Outline: <cost> with <change> for each of <n> creatures
      Given a custom card:
        """
        Crowd Hymn <cost>
        Sorcery
        This spell costs <change> to cast for each creature you control.
        You gain 1 life.
        """
      And Alice has "Crowd Hymn" in hand
      And Alice controls <n> "Grizzly Bears"
      Then "Crowd Hymn" would cost <total>

      Examples:
        | cost            | change      | n | total        |
        | {5}{W}{W}{W}    | {1}{W} less | 2 | {3}{W}       |
        | {1}{W}          | {1}{W} more | 2 | {3}{W}{W}{W} |
        | {3}{W}{U}       | {W} less    | 3 | {1}{U}       |
        | {2}{W/U}{B}     | {W} less    | 1 | {2}{B}       |
        | {W/U}{W}        | {W} less    | 1 | {W/U}        |
        | {2}{2/W}        | {1} less    | 2 | {2/W}        |
        | {2}{2/W}        | {1} less    | 1 | {1}{2/W}     |
        | {2/W}{2/W}{2/W} | {2} less    | 2 | {2/W}        |

  @cr:601.2g
  Rule: Lands pay a cost whenever some way of tapping them does

    Scenario Outline: <cost> from <lands>
      Given a custom card:
        """
        Land Riddle <cost>
        Sorcery
        You gain 1 life.
        """
      And Alice has "Land Riddle" in hand
      And Alice controls <lands>
      When Alice casts "Land Riddle"
      Then Alice controls <tapped> tapped lands

      Examples:
        | cost         | lands                                                    | tapped |
        | {W}{U}{B}    | "Tundra", "Scrubland" and "Plains"                       | 3      |
        | {W}{U}{B}{R} | "Tundra", "Underground Sea", "Badlands" and "Plains"     | 4      |
        | {G}{G}       | 3 "Island", "Forest", "Swamp" and "Taiga"                | 2      |
        | {G}{U}       | 2 "Mountain" and "Simic Growth Chamber"                  | 1      |
        | {2}{G}{U}    | "Ancient Tomb" and "Simic Growth Chamber"                | 2      |
        | {W/U}{W/B}   | "Plains" and "Island"                                    | 2      |
        | {W/U}{W}     | "Plains" and "Island"                                    | 2      |
        | {S}{S}       | "Forest", "Snow-Covered Island" and "Snow-Covered Swamp" | 2      |
        | {S}{G}       | "Snow-Covered Forest" and "Forest"                       | 2      |
        | {1}{S}       | "Snow-Covered Forest" and "Snow-Covered Swamp"           | 2      |
        | {2}{S}{U}    | 2 "Forest", "Island" and "Snow-Covered Swamp"            | 4      |
        | {C}{R}       | "Karplusan Forest" and "Mountain"                        | 2      |
        | {2/W}{2/W}   | "Plains" and 2 "Forest"                                  | 3      |
        | {2/W}{2/W}   | 4 "Forest"                                               | 4      |
        | {1}{2/W}{U}  | "Island" and 3 "Forest"                                  | 4      |
        | {S}{2/W}     | "Snow-Covered Island" and 2 "Forest"                     | 3      |

    Scenario Outline: Not <cost> from <lands>
      Given a custom card:
        """
        Land Riddle <cost>
        Sorcery
        You gain 1 life.
        """
      And Alice has "Land Riddle" in hand
      And Alice controls <lands>
      Then Alice cannot cast "Land Riddle" for lack of mana

      Examples:
        | cost       | lands                                |
        | {W}{U}     | "Tundra" and "Forest"                |
        | {S}{S}     | "Snow-Covered Forest" and 2 "Forest" |
        | {S}{G}     | "Snow-Covered Forest"                |
        | {1}{S}     | "Snow-Covered Forest"                |
        | {2}{S}{S}  | 3 "Snow-Covered Forest"              |
        | {C}        | "Forest"                             |
        | {2/W}{2/W} | 3 "Forest"                           |
        | {2}        | "Mishra's Workshop" and "Forest"     |
        | {2}{G/P}   | "Island"                             |
        | {W}{G/P}   | 2 "Island"                           |
        | {S}{G/P}   | 2 "Island"                           |
        | {W}{2/G}   | 4 "Island"                           |
        | {S}{2/G}   | 4 "Island"                           |

    Scenario: A land that also has a painful ability makes generic mana without it
      Given Alice controls "Karplusan Forest"
      And Alice has "Bonesplitter" in hand
      When Alice casts "Bonesplitter"
      Then Alice has 20 life
      And "Karplusan Forest" is tapped

    Scenario Outline: A Guildgate gives what <spell> needs
      Given Alice controls "Gruul Guildgate"
      And Alice has "<spell>" in hand
      When Alice casts "<spell>"
      Then Alice has no choice to make
      And "Gruul Guildgate" is tapped

      Examples:
        | spell          |
        | Bonesplitter   |
        | Llanowar Elves |

    Scenario: A summoning sick land creature is left alone
      Given Alice controls "Dryad Arbor" summoning sick
      And Alice controls "Forest"
      And Alice has "Llanowar Elves" and "Grizzly Bears" in hand
      Then Alice cannot cast "Grizzly Bears" for lack of mana
      When Alice casts "Llanowar Elves"
      Then "Dryad Arbor" is untapped

    Scenario: So is a land whose condition is not met
      Given Alice controls "Temple of the False God" and 2 "Forest"
      And Alice has "Grizzly Bears" in hand
      When Alice casts "Grizzly Bears"
      Then "Temple of the False God" is untapped

    Scenario Outline: One Forest pays for two with <helper>
      Given Alice controls "Forest"
      And Alice controls <helper>
      And Alice has "Grizzly Bears" in hand
      When Alice casts and resolves "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield

      Examples:
        | helper                             |
        | "Mana Reflection"                  |
        | "Wild Growth" attached to "Forest" |

    Scenario: One Island pays for two after High Tide
      Given Alice controls 2 "Island"
      And Alice has "High Tide" and "Mind Stone" in hand
      When Alice casts and resolves "High Tide"
      And Alice casts and resolves "Mind Stone"
      Then "Mind Stone" is on the battlefield

    Scenario: A Forest pays for blue after Deep Water
      Given Alice controls "Deep Water" and "Forest"
      And Alice's mana pool is {U}
      And Alice has "Opt" in hand
      When Alice activates and resolves "Deep Water"
      Then Alice can cast "Opt"

    Scenario: Doubled snow mana pays two snow symbols
      Given a custom card:
        """
        Land Riddle {S}{S}
        Sorcery
        You gain 1 life.
        """
      And Alice controls "Mana Reflection", "Forest" and "Snow-Covered Island"
      And Alice has "Land Riddle" in hand
      When Alice casts "Land Riddle"
      Then "Snow-Covered Island" is tapped
      And "Forest" is untapped

    Scenario: A land that makes mana only as an instant is no help during a payment
      Given a custom card:
        """
        Slow Spring
        Land
        {T}: Add {U}. Activate only as an instant.
        """
      And Alice controls "Slow Spring"
      And Alice has "Opt" in hand
      Then Alice cannot cast "Opt" for lack of mana

    Scenario: A land whose amount varies pays for all that it makes
      Given Alice controls "Gaea's Cradle" and 2 "Ornithopter"
      And Alice has "Grizzly Bears" and "Trained Armodon" in hand
      Then Alice can cast "Grizzly Bears"
      And Alice cannot cast "Trained Armodon" for lack of mana

  @cr:107.4h
  Rule: A snow symbol takes mana from a snow source and leaves the rest

    Background:
      Given Alice controls "Forest" and "Snow-Covered Island"
      And Alice has "Icehide Golem" and "Bonesplitter" in hand

    Scenario: From a mixed pool
      When Alice taps "Forest" and "Snow-Covered Island" for mana
      And Alice casts "Icehide Golem"
      Then Alice's mana pool is {G}

    Scenario: Ordinary mana in the pool does not pay it
      When Alice taps "Forest" for mana
      And Alice casts "Icehide Golem"
      Then Alice's mana pool is {G}
      And "Snow-Covered Island" is tapped

    Scenario: Stated as one mana, it still comes from the snow land
      When Alice casts "Icehide Golem" paying {1}
      Then "Snow-Covered Island" is tapped
      And "Forest" is untapped

  @cr:609.4b
  Rule: Mana spent as though of any color pays colored symbols, and never {C}

    Scenario: For spells
      Given Alice controls "Chromatic Orrery" tapped
      And Alice's mana pool is {G}{G}
      And Alice has "Shock" and "Spatial Contortion" in hand
      And Bob controls "Hill Giant"
      Then Alice can cast "Shock" targeting Bob
      And Alice cannot cast "Spatial Contortion" targeting "Hill Giant" for lack of mana

    Scenario Outline: <pool> for an ability that costs <cost>
      Given a custom card:
        """
        Prism Mimic {2}
        Creature — Shapeshifter
        <cost>: You gain 1 life.
        You may spend blue mana as though it were mana of any color to pay the activation costs of this creature's abilities.
        1/1
        """
      And Alice controls "Prism Mimic"
      And Alice's mana pool is <pool>
      Then Alice <outcome>

      Examples:
        | cost | pool | outcome                                        |
        | {R}  | {U}  | can activate "Prism Mimic"                     |
        | {R}  | {R}  | can activate "Prism Mimic"                     |
        | {U}  | {U}  | can activate "Prism Mimic"                     |
        | {R}  | {G}  | cannot activate "Prism Mimic" for lack of mana |
        | {C}  | {U}  | cannot activate "Prism Mimic" for lack of mana |

  @cr:601.2h @cr:702.44a
  Rule: A spell that counts colors sees the mana that had to be spent

    Scenario Outline: Skyreach Manta when <source>
      Given <source>
      And Alice has "Skyreach Manta" in hand
      When Alice casts and resolves "Skyreach Manta"
      Then "Skyreach Manta" has <n> +1/+1 counters

      Examples:
        | source                                     | n |
        | Alice's mana pool is {W}{W}{U}{U}{B}       | 3 |
        | Alice's mana pool is {G}{G}{G}{G}{G}{G}{G} | 1 |
        | Alice controls 7 "Forest"                  | 1 |
        | Alice controls 3 "Forest" and 2 "Island"   | 2 |

    Scenario: A pool that fits exactly is used ahead of any other mana
      Given Alice's mana pool is {W}{W}{U}{U}{B}
      And Alice has unlimited mana
      And Alice has "Skyreach Manta" in hand
      When Alice casts and resolves "Skyreach Manta"
      Then "Skyreach Manta" has 3 +1/+1 counters

    Scenario: So is a larger pool of one color
      Given Alice's mana pool is {G}{G}{G}{G}{G}{G}
      And Alice has unlimited mana
      And Alice has "Skyreach Manta" in hand
      When Alice casts and resolves "Skyreach Manta"
      Then "Skyreach Manta" has 1 +1/+1 counter

    Scenario: Snow mana has its color like any other
      Given a custom card:
        """
        Rime Prism Golem {S}
        Artifact Creature — Golem
        Sunburst
        1/1
        """
      And Alice controls "Snow-Covered Forest"
      And Alice has "Rime Prism Golem" in hand
      When Alice casts and resolves "Rime Prism Golem"
      Then "Rime Prism Golem" is 2/2

    Scenario: Colored symbols leave nothing to choose
      Given a custom card:
        """
        Twin Prism Golem {W}{U}
        Artifact Creature — Golem
        Sunburst
        1/1
        """
      And Alice's mana pool is {W}{U}{B}{R}
      And Alice has "Twin Prism Golem" in hand
      When Alice casts and resolves "Twin Prism Golem"
      Then "Twin Prism Golem" is 3/3
      And Alice's mana pool is {B}{R}

  @cr:106.6
  Rule: Restricted mana is told apart by what it is spent on

    Scenario Outline: Foretelling with mana that says "<limit>"
      Given a custom card:
        """
        Picky Font {2}
        Artifact
        {T}: Add {C}{C}. <limit>
        """
      And Alice controls "Picky Font"
      And Alice has "Saw It Coming" in hand
      When Alice taps "Picky Font" for mana
      Then Alice <outcome>

      Examples:
        | limit                                                                            | outcome                                          |
        | Spend this mana only to activate abilities.                                      | cannot foretell "Saw It Coming" for lack of mana |
        | Spend this mana only to cast artifact spells or activate abilities of artifacts. | cannot foretell "Saw It Coming" for lack of mana |

    Scenario: A Powerstone pays for anything but a nonartifact spell
      Given Alice controls 2 Powerstone tokens
      And Alice has "Saw It Coming" in hand
      When Alice taps 2 "Powerstone" for mana
      Then Alice can foretell "Saw It Coming"

    Scenario: A bonus stays with mana that was not spent
      Given Alice controls "Cavern of Souls" with the type Elf chosen
      And Alice has "Llanowar Elves" in hand
      And Alice's mana pool is {G}
      When Alice taps "Cavern of Souls" for {R}
      And Alice casts "Llanowar Elves"
      And Bob applies the effect "Counter target spell." targeting "Llanowar Elves"
      Then "Llanowar Elves" was countered

    Scenario: Mana that stays in the pool sets off nothing
      Given Alice controls "Pyromancer's Goggles"
      And Alice has "Shock" and "Opt" in hand
      And Alice's mana pool is {U}
      When Alice taps "Pyromancer's Goggles" for mana
      And Alice casts "Opt"
      Then the stack has 1 object
      When Alice casts "Shock" targeting Bob
      Then the stack has 3 objects

  @cr:601.3
  Rule: A permission to cast does not reach a card that is already a permanent or a spell

    Scenario: A face-down permanent
      Given Alice controls "Battering Craghorn"
      And "Battering Craghorn" is face down
      And Alice has unlimited mana
      Then Alice cannot cast "Battering Craghorn" because of rule 601.3

    Scenario: A land creature on the battlefield
      Given Alice controls "Dryad Arbor"
      And Alice has unlimited mana
      Then Alice cannot cast "Dryad Arbor" because of rule 601.3

    Scenario: The half of a split card that is on the stack
      Given Alice has "Destined // Lead" in graveyard
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts "Lead" targeting "Grizzly Bears"
      Then Alice cannot cast "Lead" targeting "Grizzly Bears" because of rule 601.3

  @cr:702.33b @cr:601.2b
  Rule: Of several costs with one name, the caster picks only when there is something to pick

    Background:
      Given Alice has unlimited mana

    Scenario: Both kickers
      Given Alice has "Thornscape Battlemage" in hand
      When Alice casts "Thornscape Battlemage" kicked 2 times
      Then Alice has no choice to make
      And "Thornscape Battlemage" is kicked

    Scenario: Not a third
      Given Alice has "Thornscape Battlemage" in hand
      Then Alice cannot cast "Thornscape Battlemage" kicked 3 times because of rule 601.2b

    Scenario: An unpaid multikicker does not kick
      Given Alice has "Everflowing Chalice" in hand
      When Alice casts "Everflowing Chalice"
      Then "Everflowing Chalice" is not kicked

  @cr:702.34a
  Rule: A card with flashback twice is cast for either cost

    Scenario Outline: Think Twice for <cost>
      Given Alice has "Think Twice" in graveyard
      And Alice controls 3 "Island"
      When "Snapcaster Mage" enters under Alice's control
      And the stack resolves
      And Alice casts "Think Twice" using flashback
      And Alice chooses the option "<cost>"
      Then Alice controls <lands> tapped lands

      Examples:
        | cost   | lands |
        | {1}{U} | 2     |
        | {2}{U} | 3     |

  @cr:700.2a @cr:700.2b
  Rule: Modes without targets are closed, and a spell needs enough open ones

    Background:
      Given Alice has unlimited mana

    Scenario Outline: "<choose>" with one open mode
      Given a custom card:
        """
        Forked Counsel {1}
        Sorcery
        <choose>
        • Destroy target artifact.
        • Destroy target enchantment.
        • You gain 3 life.
        """
      And Alice has "Forked Counsel" in hand
      When Alice casts and resolves "Forked Counsel" <modes>
      Then Alice has <life> life

      Examples:
        | choose                                                   | modes | life |
        | Choose one —                                             |       | 23   |
        | Choose one or more —                                     |       | 23   |
        | Choose two. You may choose the same mode more than once. |       | 26   |

    Scenario: "Choose two" with one open mode
      Given a custom card:
        """
        Forked Counsel {1}
        Sorcery
        Choose two —
        • Destroy target artifact.
        • Destroy target enchantment.
        • You gain 3 life.
        """
      And Alice has "Forked Counsel" in hand
      Then Alice cannot cast "Forked Counsel" because of rule 700.2a

    Scenario Outline: "<choose>" with no open mode
      Given a custom card:
        """
        Forked Counsel {1}
        Sorcery
        <choose>
        • Destroy target artifact.
        • Destroy target enchantment.
        """
      And Alice has "Forked Counsel" in hand
      Then Alice <outcome>

      Examples:
        | choose                                                   | outcome                                             |
        | Choose up to one —                                       | can cast "Forked Counsel"                           |
        | Choose one —                                             | cannot cast "Forked Counsel" because of rule 700.2a |
        | Choose two. You may choose the same mode more than once. | cannot cast "Forked Counsel" because of rule 700.2a |

    Scenario: An activated ability with no open mode
      Given a custom card:
        """
        Forked Rod {1}
        Enchantment
        {1}: Choose one —
        • Destroy target artifact.
        • Destroy target creature.
        """
      And Alice controls "Forked Rod"
      Then Alice cannot activate "Forked Rod" because of rule 700.2a

  @cr:601.2d
  Rule: A division names a share for each target and no other

    Background:
      Given Alice has "Arc Lightning" in hand
      And Alice has unlimited mana
      And Bob controls "Grizzly Bears", "Hill Giant" and "Craw Wurm"

    Scenario: Shares that miss the total or leave a target out
      Then Alice cannot cast "Arc Lightning" dividing 1 to Bob and 1 to "Hill Giant" because of rule 601.2d
      And Alice cannot cast "Arc Lightning" dividing 3 to Bob and 0 to "Hill Giant" because of rule 601.2d
      And Alice cannot cast "Arc Lightning" dividing 2 to Bob and 2 to "Hill Giant" because of rule 601.2d
      And Alice can cast "Arc Lightning" dividing 2 to Bob and 1 to "Hill Giant"

  @cr:601.2c @cr:115.3
  Rule: Targets fill each use of the word "target" in turn

    Background:
      Given Bob controls "Grizzly Bears", "Hill Giant" and "Bonesplitter"

    Scenario: An optional group ends at a target that only the next can take
      When Alice applies the effect "Tap up to two target creatures. Destroy target artifact." targeting "Hill Giant" and "Bonesplitter"
      Then "Hill Giant" is tapped
      And "Bonesplitter" was destroyed
      And "Grizzly Bears" is untapped

    Scenario: It also ends at a target that it already has
      When Alice applies the effect "Tap up to two target creatures. Destroy target creature." targeting "Hill Giant" and "Hill Giant"
      Then "Hill Giant" died
      And "Grizzly Bears" is untapped

    Scenario: A required group is not skipped
      Then Alice cannot apply the effect "Tap target creature. Destroy target artifact." targeting "Bonesplitter" because of rule 115.1

    Scenario: The last group takes no target twice
      Then Alice cannot apply the effect "Tap up to two target creatures." targeting "Hill Giant" and "Hill Giant" because of rule 115.3

    Scenario: An optional group after a full one can stay empty
      When Alice applies the effect "Tap target creature. Destroy up to one target artifact." targeting "Hill Giant", nothing
      Then "Hill Giant" is tapped
      And "Bonesplitter" is on the battlefield

    Scenario: An optional group between two others can stay empty
      When Alice applies the effect "Tap target creature. Exile up to one target creature. Destroy target creature." targeting "Hill Giant", nothing, "Grizzly Bears"
      Then "Hill Giant" is tapped
      And "Grizzly Bears" died

    Scenario: A full optional group is followed by an empty one
      When Alice applies the effect "Tap up to one target creature. Destroy up to one target artifact." targeting "Hill Giant", nothing
      Then "Hill Giant" is tapped
      And "Bonesplitter" is on the battlefield

    Scenario: An empty group that ends by itself leaves the next empty group its own
      When Alice applies the effect "Tap up to one target creature. Exile up to one target creature. Destroy target artifact." targeting nothing, nothing, "Bonesplitter"
      Then Bob controls 2 untapped creatures
      And "Bonesplitter" was destroyed

    Scenario: A full optional group does not let the required one after it go empty
      Then Alice cannot apply the effect "Tap up to one target creature. Destroy target creature." targeting "Hill Giant", nothing, "Grizzly Bears" because of rule 601.2c

    Scenario: Two required groups
      When Alice applies the effect "Tap target creature. Destroy target creature." targeting "Hill Giant"; "Grizzly Bears"
      Then "Hill Giant" is tapped
      And "Grizzly Bears" died

  @cr:603.3d
  Rule: A trigger stays on the stack only if all its targets can be chosen together

    Scenario Outline: Two cards from one graveyard, when Bob's holds <cards>
      Given a custom card:
        """
        Crypt Sweeper {1}
        Creature — Spirit
        When this creature enters, exile two target cards from a single graveyard.
        1/1
        """
      And Alice has "Shock" in graveyard
      And Bob has <cards> "Forest" in graveyard
      When "Crypt Sweeper" enters under Alice's control
      Then the stack has <objects> objects

      Examples:
        | cards | objects |
        | 1     | 0       |
        | 2     | 1       |

    Scenario Outline: A creature and another, among <all>
      Given a custom card:
        """
        Brawl Banner {1}
        Enchantment
        When this enchantment enters, target creature fights another target creature.
        """
      And Bob controls <all> "Grizzly Bears"
      When "Brawl Banner" enters under Alice's control
      Then the stack has <objects> objects

      Examples:
        | all | objects |
        | 1   | 0       |
        | 2   | 1       |

  @cr:700.13
  Rule: A crime targets an opponent, or what an opponent has in play, on the stack or in the graveyard

    Scenario Outline: Targeting <what>
      Given a custom card:
        """
        Snitch Post {1}
        Enchantment
        Whenever you commit a crime, you gain 2 life.
        """
      And a custom card:
        """
        Idle Finger {0}
        Instant
        <text>
        """
      And Alice controls "Snitch Post" and "Grizzly Bears"
      And Alice has "Idle Finger" in hand
      And Bob controls "Hill Giant"
      And Bob has "Shock" in graveyard
      And Bob has "Forest" in exile
      When Alice casts and resolves "Idle Finger" targeting <what>
      Then Alice has <life> life

      Examples:
        | text                                                       | what            | life |
        | Tap target creature.                                       | "Hill Giant"    | 22   |
        | Tap target creature.                                       | "Grizzly Bears" | 20   |
        | Exile target card from a graveyard.                        | "Shock"         | 22   |
        | Put target face-up exiled card into its owner's graveyard. | "Forest"        | 20   |

  @cr:601.3
  Rule: A limit on spells counts only that player's spells of that kind

    Background:
      Given Bob controls "Deafening Silence"
      And Alice has "Shock", "Opt", "Ornithopter" and "Memnite" in hand
      And Bob has "Lightning Bolt" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana

    Scenario: A creature spell does not use up the one
      When Alice casts and resolves "Ornithopter"
      Then Alice can cast "Shock" targeting Bob

    Scenario: After the one, creatures and the other player are still free
      When Alice casts and resolves "Shock" targeting Bob
      Then Alice cannot cast "Opt" because of rule 601.3
      And Alice can cast "Memnite"
      And Bob can cast "Lightning Bolt" targeting Alice

    Scenario: A spell with no target is counted like any other
      When Alice casts and resolves "Opt"
      Then Alice cannot cast "Shock" targeting Bob because of rule 601.3

    Scenario: A spell that becomes a target is not cast by the player who targets it
      When Alice passes priority
      And Bob casts "Lightning Bolt" targeting Alice
      And Alice applies the effect "Counter target spell." targeting "Lightning Bolt"
      Then Alice can cast "Opt"

    Scenario: The other player's spell uses up nothing
      When Alice passes priority
      And Bob casts and resolves "Lightning Bolt" targeting Alice
      Then Alice can cast "Opt"

    Scenario: An activated ability uses up nothing
      Given Alice controls "Prodigal Sorcerer"
      When Alice activates and resolves "Prodigal Sorcerer" targeting Bob
      Then Alice can cast "Opt"

  @cr:205.4e
  Rule: A legendary sorcery needs its caster's own legendary creature or planeswalker

    Scenario Outline: When <position>
      Given Alice has "Urza's Ruinous Blast" in hand
      And Alice has unlimited mana
      And <position>
      Then Alice <able> cast "Urza's Ruinous Blast"

      Examples:
        | position                                 | able   |
        | Alice controls "Isamaru, Hound of Konda" | can    |
        | Alice controls "Jace Beleren"            | can    |
        | Alice controls "Grizzly Bears"           | cannot |
        | Alice controls "Gaea's Cradle"           | cannot |
        | Bob controls "Isamaru, Hound of Konda"   | cannot |

  @cr:702.143a @cr:702.170d
  Rule: A card that was set aside is cast by its owner alone, on a later turn

    Background:
      Given Alice has "Behold the Multiverse" and "Djinn of Fool's Fall" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana

    Scenario: Foretold
      When Alice foretells "Behold the Multiverse"
      Then Alice cannot cast "Behold the Multiverse"
      When the game moves to Bob's main phase
      Then Bob cannot cast "Behold the Multiverse" because of rule 601.3
      And Alice can cast "Behold the Multiverse"

    Scenario: Plotted
      When Alice plots "Djinn of Fool's Fall"
      Then Alice cannot cast "Djinn of Fool's Fall"
      When the game moves to Bob's main phase
      Then Bob cannot cast "Djinn of Fool's Fall" because of rule 601.3
      When the game moves to Alice's main phase
      Then Alice can cast "Djinn of Fool's Fall"

    Scenario: Exiled in another way
      Given Alice has "Augury Raven" in exile
      When the game moves to Alice's next main phase
      Then Alice cannot cast "Augury Raven" because of rule 601.3

    Scenario: Only from one's own hand
      Given Bob has "Augury Raven" in hand
      And Alice has "Saw It Coming" in graveyard
      Then Alice cannot foretell "Augury Raven" because of rule 116.2h
      And Alice cannot foretell "Saw It Coming" because of rule 116.2h

  @cr:702.37e @cr:701.40b @cr:701.40c
  Rule: A face-down permanent is turned up by its controller, for a cost that it has

    Scenario: Not by another player, not when face up, and not in exile
      Given Alice controls "Battering Craghorn" and "Fathom Seer"
      And "Battering Craghorn" is face down
      And Alice has "Exalted Angel" in exile
      And "Exalted Angel" is face down
      And Alice controls "Willbender"
      And Alice has unlimited mana
      And Bob has unlimited mana
      Then Bob cannot turn "Battering Craghorn" face up because of rule 116.2b
      And Alice cannot turn "Willbender" face up because of rule 116.2b
      And Alice cannot turn "Exalted Angel" face up because of rule 116.2b
      And Alice can turn "Battering Craghorn" face up

    Scenario Outline: A manifested morph for its <cost> cost
      Given the top of Alice's library is "Battering Craghorn"
      And Alice controls 4 "Mountain"
      When Alice applies the effect "Manifest the top card of your library."
      And Alice turns "Battering Craghorn" face up
      And Alice chooses the option "<cost>"
      Then Alice controls <lands> tapped lands

      Examples:
        | cost  | lands |
        | morph | 3     |
        | mana  | 4     |

  @cr:702.47a
  Rule: Splicing takes other cards with splice from the caster's hand

    Background:
      Given Alice has "Glacial Ray" in hand
      And Alice has unlimited mana

    Scenario: Not onto itself, from a graveyard or from another hand
      Given Alice has "Desperate Ritual" in graveyard
      And Bob has "Evermind" in hand
      And Alice has "Shock" in hand
      Then Alice cannot cast "Glacial Ray" using "Desperate Ritual", targeting Bob
      And Alice cannot cast "Glacial Ray" using "Evermind", targeting Bob
      And Alice cannot cast "Glacial Ray" using "Shock", targeting Bob
      And Alice cannot cast "Glacial Ray" using splice, targeting Bob because of rule 702.47a

    Scenario: One of two
      Given Alice has "Desperate Ritual" and "Evermind" in hand
      When Alice casts and resolves "Glacial Ray" using splice, targeting Bob
      And Alice chooses "Evermind"
      Then Alice has 3 cards in hand
      And Bob has 18 life
      And "Evermind" was revealed
      And Alice's mana pool is empty

    Scenario: The only one
      Given Alice has "Evermind" in hand
      When Alice casts and resolves "Glacial Ray" using splice, targeting Bob
      Then Alice has 2 cards in hand
      And Bob has 18 life

    Scenario: The one that is named
      Given Alice has "Desperate Ritual" and "Evermind" in hand
      When Alice casts and resolves "Glacial Ray" using splice, using "Evermind", targeting Bob
      Then Alice has 3 cards in hand
      And "Desperate Ritual" was not revealed
      And "Evermind" was revealed

  @cr:608.2g
  Rule: An offer to cast covers as many cards as it says, each once

    Scenario: One of two
      Given the top of Alice's library is "Ornithopter", "Memnite"
      When Alice applies the effect "Exile the top two cards of your library. You may cast a spell from among them without paying its mana cost."
      And Alice casts "Memnite"
      Then Alice cannot cast "Ornithopter"
      And the stack has 1 object

    Scenario: Both of two
      Given the top of Alice's library is "Ornithopter", "Memnite"
      When Alice applies the effect "Exile the top two cards of your library. You may cast any number of spells from among them without paying their mana costs."
      And Alice casts "Memnite"
      And Alice casts "Ornithopter"
      Then the stack is "Ornithopter", "Memnite"

  @cr:611.2f
  Rule: A gift to the next spell of a kind waits for that kind, and is given once

    Scenario: An instant goes by, the first creature takes it, and the second gets nothing
      Given Alice has "Shock", "Ornithopter" and "Memnite" in hand
      And Alice has unlimited mana
      And Alice controls "Grizzly Bears"
      When Alice applies the effect "Creatures you control get +1/+1 until end of turn. The next creature spell you cast this turn can't be countered."
      And Alice casts and resolves "Shock" targeting Bob
      And Alice casts "Ornithopter"
      And Bob applies the effect "Counter target spell." targeting "Ornithopter"
      And the stack resolves
      And Alice casts "Memnite"
      And Bob applies the effect "Counter target spell." targeting "Memnite"
      Then "Ornithopter" is on the battlefield
      And "Memnite" was countered
      And "Grizzly Bears" is 3/3

  @cr:106.1a @cr:106.12
  Rule: A source makes only the mana that its ability allows

    Scenario Outline: "<text>" and <mana>
      Given a custom card:
        """
        Odd Spring {2}
        Artifact
        {T}: <text>
        """
      And Alice controls "Odd Spring"
      Then Alice <able> tap "Odd Spring" for <mana>

      Examples:
        | text                                               | mana      | able   |
        | Add two mana in any combination of {R} and/or {G}. | {R}{G}    | can    |
        | Add two mana in any combination of {R} and/or {G}. | {R}{U}    | cannot |
        | Add two mana in any combination of {R} and/or {G}. | {R}       | cannot |
        | Add two mana in any combination of {R} and/or {G}. | {R}{G}{G} | cannot |
        | Add two mana of any one color.                     | {R}{R}    | can    |
        | Add two mana of any one color.                     | {R}{G}    | cannot |
        | Add {G}.                                           | {G}{G}    | cannot |

    Scenario: No color is chosen for no mana
      Given a custom card:
        """
        Odd Spring {2}
        Artifact
        {T}: Add X mana of any one color, where X is the number of creatures you control.
        """
      And Alice controls "Odd Spring"
      When Alice taps "Odd Spring" for mana
      Then Alice has no choice to make
      And Alice's mana pool is empty

    Scenario: Several mana of one color are one choice of color
      Given Alice controls "Gilded Lotus"
      When Alice taps "Gilded Lotus" for mana
      And Alice chooses red
      Then Alice's mana pool is {R}{R}{R}

    Scenario: A choice among one type of mana is still made
      Given Alice controls "Reflecting Pool" and "Forest"
      When Alice taps "Reflecting Pool" for mana
      Then Alice cannot choose red
      When Alice chooses green
      Then Alice's mana pool is {G}

    Scenario: One color is chosen for all three mana, and colorless is no color
      Given Alice controls "Gilded Lotus"
      When Alice taps "Gilded Lotus" for mana
      Then Alice cannot choose {C}
      When Alice chooses {U}
      Then Alice's mana pool is {U}{U}{U}

    Scenario: Of two mana abilities, the one that is open is used
      Given Alice controls "Aether Hub"
      When Alice taps "Aether Hub" for mana
      Then Alice's mana pool is {C}

  @cr:601.2g @cr:605.3a
  Rule: Mana abilities are used during a payment only if it has mana in it

    Scenario: A free spell gives no such chance
      Given Alice controls "Llanowar Elves"
      And Alice has "Ornithopter" and "Giant Growth" in hand
      Then Alice cannot cast "Ornithopter" tapping "Llanowar Elves" for {G} while paying because of rule 601.2g
      And Alice can cast "Giant Growth" targeting "Llanowar Elves", tapping "Llanowar Elves" for {G} while paying

    Scenario: A free spell takes no mana
      Given Alice has "Ornithopter" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Ornithopter" paying {1} because of rule 601.2h
      And Alice can cast "Ornithopter" paying {0}

  @cr:903.8
  Rule: The commander tax grows by two with each cast of that commander

    Scenario: The fourth cast costs six more, and the partner nothing more
      Given it is a Commander game
      And "Rograkh, Son of Rohgahh" is Alice's commander
      And "Tymna the Weaver" is Alice's commander
      And Alice has unlimited mana
      When Alice casts and resolves "Rograkh"
      And Bob applies the effect "Destroy all creatures."
      And Alice chooses yes
      And Alice casts and resolves "Rograkh"
      And Bob applies the effect "Destroy all creatures."
      And Alice chooses yes
      And Alice casts and resolves "Rograkh"
      And Bob applies the effect "Destroy all creatures."
      And Alice chooses yes
      Then "Rograkh" would cost {6}
      And "Tymna the Weaver" would cost {1}{W}{B}

  @cr:106.12
  Rule: Only an ability with the tap symbol taps a permanent for mana

    Scenario: Wall of Roots makes mana, but not by tapping
      Given Alice controls "Wall of Roots"
      Then Alice cannot tap "Wall of Roots" for mana because of rule 106.12
      And Alice can activate "Wall of Roots"

    Scenario: With both kinds of ability, it is the one that taps
      Given a custom card:
        """
        Twofold Font {2}
        Artifact
        Pay 1 life: Add {G}.
        {T}, Pay 2 life: Add {G}.
        """
      And Alice controls "Twofold Font"
      When Alice taps "Twofold Font" for {G}
      Then "Twofold Font" is tapped
      And Alice has 18 life

  @cr:601.3
  Rule: A card's own permission is judged apart from any other that covers it

    Background:
      Given Alice has "Gravecrawler" in graveyard
      And Alice controls "Muldrotha, the Gravetide"
      And Alice has unlimited mana

    Scenario: With no Zombie, only Muldrotha allows Gravecrawler
      Then Alice cannot cast "Gravecrawler" using "Gravecrawler" because of rule 601.3
      And Alice can cast "Gravecrawler" using "Muldrotha"

    Scenario Outline: With a Zombie, and cast through <source>
      Given Alice controls "Walking Corpse"
      And Alice has "Grizzly Bears" in graveyard
      When Alice casts and resolves "Gravecrawler" using "<source>"
      Then Alice <able> cast "Grizzly Bears"

      Examples:
        | source       | able   |
        | Gravecrawler | can    |
        | Muldrotha    | cannot |

    Scenario: A card in hand needs none but the rules' own
      Given Alice has "Grizzly Bears" in hand
      Then Alice can cast "Grizzly Bears" using "Grizzly Bears"
      And Alice cannot cast "Grizzly Bears" using "Muldrotha" because of rule 601.3
      And Alice cannot cast "Grizzly Bears" using its alternative cost

  @cr:702.34a @cr:702.81a @cr:702.127a @cr:903.8
  Rule: A way of casting from one zone serves only that zone and the card's owner

    Background:
      Given Alice has unlimited mana
      And Bob has unlimited mana

    Scenario: Flashback
      Given Alice has "Think Twice" called "buried" in graveyard
      And Alice has "Think Twice" called "held" in hand
      Then Alice can cast "buried" using flashback
      And Alice cannot cast "held" using flashback because of rule 601.3
      And Bob cannot cast "buried" using flashback because of rule 601.3

    Scenario: Retrace
      Given Alice has "Flame Jab" called "buried" in graveyard
      And Alice has "Flame Jab" called "banished" in exile
      And Bob has "Flame Jab" called "foreign" in graveyard
      And Alice has "Forest" in hand
      Then Alice can cast "buried" discarding "Forest", targeting Bob
      And Alice can cast "buried" using retrace, targeting Bob
      And Alice cannot cast "buried" targeting Bob because of rule 601.3
      And Alice cannot cast "banished" discarding "Forest", targeting Bob because of rule 601.3
      And Alice cannot cast "foreign" discarding "Forest", targeting Bob because of rule 601.3

    Scenario: Aftermath
      Given Bob has "Destined // Lead" in graveyard
      And Alice controls "Grizzly Bears"
      Then Alice cannot cast "Lead" targeting "Grizzly Bears" because of rule 601.3

    Scenario: The command zone
      Given it is a Commander game
      And "Isamaru, Hound of Konda" is Bob's commander
      Then Alice cannot cast "Isamaru" because of rule 601.3

  @cr:702.102a
  Rule: Fusing takes a split card that has fuse and is in a hand

    Scenario: Each of the three is needed
      Given Alice has "Wear // Tear" called "held" in hand
      And Alice has "Wear // Tear" called "buried" in graveyard
      And Alice has "Fire // Ice" and "Shock" in hand
      And Bob controls "Bonesplitter" and "Glorious Anthem"
      And Alice has unlimited mana
      Then Alice can cast "held" using fuse, targeting "Bonesplitter" and "Glorious Anthem"
      And Alice cannot cast "buried" using fuse because of rule 702.102a
      And Alice cannot cast "Fire // Ice" using fuse because of rule 702.102a
      And Alice cannot cast "Shock" using fuse because of rule 702.102a

  @cr:305.1 @cr:712.12
  Rule: A land is played from outside the hand by the face and the permission that fit

    Scenario: The land face of a card in the graveyard
      Given Alice controls "Crucible of Worlds"
      And Alice has "Branchloft Pathway" in graveyard
      When Alice plays "Boulderloft Pathway"
      Then Alice controls 1 land named "Boulderloft Pathway"

    Scenario: A land that is already on the battlefield is not played again
      Given Alice controls "Forest"
      Then Alice cannot play "Forest" because of rule 305.1

    Scenario: The land on the back of a transforming card is not played
      Given Alice has "Legion's Landing" in hand
      Then Alice cannot play "Legion's Landing" because of rule 305.1

    Scenario: Leave to cast a card is no leave to play it as a land
      Given the top of Alice's library is "Forest"
      When Alice applies the effect "Exile the top card of your library. You may cast that card this turn."
      Then Alice cannot play "Forest" because of rule 305.1

  @cr:601.3b
  Rule: Flash for spells of a kind is judged by the card that is being cast

    Scenario: Sharing a type with a creature on the battlefield
      Given a custom card:
        """
        Kin Horn {2}
        Artifact
        You may cast creature spells that share a creature type with a creature you control as though they had flash.
        """
      And it is Bob's turn
      And Alice controls "Kin Horn" and "Grizzly Bears"
      And Alice has "Runeclaw Bear" and "Hill Giant" in hand
      And Alice has unlimited mana
      Then Alice can cast "Runeclaw Bear"
      And Alice cannot cast "Hill Giant" because of rule 302.1

  @cr:601.2g @cr:702.66a
  Rule: A card that a mana ability puts in the graveyard can pay for the same spell

    Scenario: Lotus Petal makes the blue and is delved away
      Given Alice controls "Lotus Petal"
      And Alice's mana pool is {6}
      And Alice has "Treasure Cruise" in hand
      When Alice casts "Treasure Cruise" tapping "Lotus Petal" for {U} while paying, exiling "Lotus Petal"
      Then "Lotus Petal" is in exile
      And "Treasure Cruise" is on the stack

  @cr:601.2h
  Rule: A stated payment fits the cost in amount, in color and in life

    Scenario Outline: <paid> for {1}{B/P}{B/P}
      Given Alice has "Dismember" in hand
      And Bob controls "Hill Giant"
      And Alice has unlimited mana
      Then Alice <able> cast "Dismember" targeting "Hill Giant", paying <paid>

      Examples:
        | paid              | able   |
        | {G}{B}{B}         | can    |
        | {1}{B} and 2 life | can    |
        | {1} and 4 life    | can    |
        | {1}{B}            | cannot |
        | {1}{B} and 4 life | cannot |
        | {G}{G} and 2 life | cannot |
        | {2}{B}{B}         | cannot |

    Scenario: A cost of life alone can be stated
      Given a custom card:
        """
        Vein Offering {0}
        Sorcery
        As an additional cost to cast this spell, pay 3 life.
        Draw a card.
        """
      And Alice has "Vein Offering" in hand
      Then Alice can cast "Vein Offering" paying {0} and 3 life
      And Alice cannot cast "Vein Offering" paying {0} and 2 life because of rule 601.2h

    Scenario: The generic part of a stated payment is really spent
      Given Alice controls "Snow-Covered Island" and 4 "Forest"
      And a custom card:
        """
        Rime Riddle {2}{S}
        Sorcery
        You gain 1 life.
        """
      And Alice has "Rime Riddle" in hand
      When Alice casts "Rime Riddle" paying {3}
      Then Alice controls 3 tapped lands
      And "Snow-Covered Island" is tapped

  @cr:702.51a
  Rule: Convoking creatures are matched to the symbols that they can pay

    Scenario: A two-colored creature takes the symbol that the other cannot
      Given a custom card:
        """
        Shared Song {G}{W}
        Sorcery
        Convoke
        You gain 1 life.
        """
      And Alice has "Shared Song" in hand
      And Alice controls "Watchwolf", "Grizzly Bears", "Savannah Lions" and "Hill Giant"
      Then Alice can cast "Shared Song" tapping "Watchwolf" and "Grizzly Bears"
      And Alice can cast "Shared Song" tapping "Watchwolf" and "Savannah Lions"
      And Alice cannot cast "Shared Song" tapping "Watchwolf" and "Hill Giant" because of rule 702.51
      And Alice cannot cast "Shared Song" tapping "Watchwolf" for lack of mana

  @cr:602.2b @cr:601.2f
  Rule: Changes to an ability's cost add up, and a discount is never a tax

    Scenario Outline: {5} with <creatures> creatures and <fields> Suppression Fields
      Given a custom card:
        """
        Crowd Engine {2}
        Artifact
        {5}: You gain 1 life. This ability costs {1} less to activate for each creature you control.
        """
      And Alice controls "Crowd Engine" and 9 "Plains"
      And Alice controls <creatures> "Grizzly Bears"
      And Bob controls <fields> "Suppression Field"
      When Alice activates "Crowd Engine"
      Then Alice controls <lands> tapped lands

      Examples:
        | creatures | fields | lands |
        | 1         | 2      | 8     |
        | 6         | 1      | 1     |
        | 8         | 1      | 0     |

  @cr:606.6 @cr:606.4
  Rule: A loyalty cost can take all the loyalty and no more

    Scenario Outline: Minus four from <loyalty>
      Given Alice controls "Garruk Wildspeaker"
      And "Garruk Wildspeaker" has <loyalty> loyalty
      Then Alice <able> activate the "-4" ability of "Garruk Wildspeaker"

      Examples:
        | loyalty | able   |
        | 3       | cannot |
        | 4       | can    |

  @cr:709.5e
  Rule: A door is unlocked by its controller, at sorcery speed, while it is locked

    Scenario: Each of the three is needed
      Given Alice has "Glassworks" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Glassworks"
      Then Alice can unlock "Shattered Yard"
      And Alice cannot unlock "Glassworks" because of rule 709.5e
      When the game moves to Bob's main phase
      Then Bob cannot unlock "Shattered Yard" because of rule 709.5e
      And Alice cannot unlock "Shattered Yard" because of rule 709.5e

  @cr:115.5
  Rule: A spell on the stack is never its own target

    Scenario: A counterspell can take the spell below it, and not itself
      Given Alice has "Opt" and "Counterspell" in hand
      And Alice has unlimited mana
      When Alice casts "Opt"
      Then Alice cannot cast "Counterspell" targeting "Counterspell"
      And Alice can cast "Counterspell" targeting "Opt"

    Scenario: Nor can its target be changed to itself
      Given Alice has "Opt" and "Counterspell" in hand
      And Bob has "Redirect" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Opt"
      And Alice casts "Counterspell" targeting "Opt"
      And Bob casts "Redirect" targeting "Counterspell"
      And "Redirect" resolves
      Then Bob cannot change the target to "Counterspell"
      And Bob can change the target to "Redirect"

  @cr:702.62a @cr:116.2f
  Rule: A card can be suspended whenever its owner could begin to cast it

    Background:
      Given it is Bob's turn
      And Alice has "Rift Bolt" and "Lotus Bloom" in hand
      And Alice has unlimited mana

    Scenario: A sorcery with no help waits for its owner's turn
      Then Alice cannot suspend "Rift Bolt" because of rule 116.2f

    Scenario: Flash for artifact spells covers an artifact card
      Given Alice controls "Shimmer Myr"
      Then Alice can suspend "Lotus Bloom"
      And Alice cannot suspend "Rift Bolt" because of rule 116.2f

    Scenario: A ban on casting is a ban on suspending
      Given Alice controls "Vedalken Orrery"
      Then Alice can suspend "Rift Bolt"
      When Bob applies the effect "Your opponents can't cast spells this turn."
      Then Alice cannot suspend "Rift Bolt" because of rule 702.62c

  @cr:107.3d @cr:702.37f
  Rule: The X in the cost of a special action is chosen as it is paid

    Scenario: Turning a creature face up
      Given Alice controls "Bane of the Living" and 6 "Swamp"
      And "Bane of the Living" is face down
      And Bob controls "Hill Giant"
      When Alice turns "Bane of the Living" face up
      And Alice chooses 2
      And the stack resolves
      Then "Hill Giant" is 1/1
      And Alice controls 4 tapped lands

  @cr:701.40b @cr:702.37b
  Rule: What turns a face-down permanent up depends on how it came to be face down

    Background:
      Given Alice has unlimited mana

    Scenario: A manifested sorcery stays down
      Given the top of Alice's library is "Divination"
      When Alice applies the effect "Manifest the top card of your library."
      Then Alice cannot turn "Divination" face up because of rule 701.40b

    Scenario: So does a creature that was not manifested and has no morph
      Given Alice controls "Hill Giant"
      And "Hill Giant" is face down
      Then Alice cannot turn "Hill Giant" face up because of rule 702.37e

    Scenario Outline: A manifested megamorph turned up for its <cost> cost
      Given the top of Alice's library is "Aerie Bowmasters"
      When Alice applies the effect "Manifest the top card of your library."
      And Alice turns "Aerie Bowmasters" face up
      And Alice chooses the option "<cost>"
      Then "Aerie Bowmasters" has <n> +1/+1 counters

      Examples:
        | cost      | n |
        | megamorph | 1 |
        | mana      | 0 |

  @cr:601.2b
  Rule: Naming what pays an optional cost chooses it, unless a required cost takes that payment

    Background:
      Given a custom card:
        """
        Double Offering {0}
        Sorcery
        Kicker—Sacrifice a land.
        As an additional cost to cast this spell, sacrifice a creature.
        You gain 1 life.
        """
      And a custom card:
        """
        Mixed Offering {0}
        Sorcery
        Kicker—Sacrifice a land.
        As an additional cost to cast this spell, discard a card.
        You gain 1 life.
        """
      And Alice has "Double Offering", "Mixed Offering" and "Shock" in hand
      And Alice controls "Grizzly Bears" and "Forest"

    Scenario: A sacrifice that is owed anyway
      When Alice casts "Double Offering" sacrificing "Grizzly Bears"
      Then "Double Offering" is not kicked

    Scenario: A sacrifice that only the kicker takes
      When Alice casts "Mixed Offering" sacrificing "Forest"
      Then "Mixed Offering" is kicked

    Scenario: A discard alone
      When Alice casts "Mixed Offering" discarding "Shock"
      Then "Mixed Offering" is not kicked

  @cr:107.3a @cr:601.2c
  Rule: X targets are as many as X

    Background:
      Given a custom card:
        """
        Wide Lull {X}
        Sorcery
        Tap X target creatures.
        """
      And Alice has "Wide Lull" in hand
      And Alice controls 4 "Island"
      And Bob controls "Grizzly Bears" and "Hill Giant"

    Scenario: Naming two targets makes X two
      When Alice casts "Wide Lull" targeting "Grizzly Bears" and "Hill Giant"
      Then "Wide Lull" has X=2
      And Alice controls 2 tapped lands

    Scenario: With no targets named, X is still free
      Then Alice can cast "Wide Lull" paying {2}

    Scenario: One target of a spell that has only one says nothing about X
      Given Alice has "Blaze" in hand
      And Alice controls "Mountain"
      Then Alice can cast "Blaze" targeting Bob, paying {3}{R}

  @cr:702.122a
  Rule: A cost in total power takes any creatures that reach it

    Background:
      Given Alice controls "Renegade Freighter", "Grizzly Bears", "Hill Giant", "Llanowar Elves" and "Savannah Lions"

    Scenario: Below, at and above the number
      Then Alice cannot activate "Renegade Freighter" tapping "Llanowar Elves" because of rule 702.122a
      And Alice can activate "Renegade Freighter" tapping "Grizzly Bears"
      And Alice can activate "Renegade Freighter" tapping "Hill Giant"

    Scenario: More creatures than are needed are all tapped
      When Alice activates "Renegade Freighter" tapping "Hill Giant" and "Grizzly Bears"
      Then Alice controls 2 tapped creatures

  @cr:702.119a @cr:702.119c
  Rule: The creature given up for emerge sets the reduction and is given up once

    Scenario: Hill Giant takes four off
      Given Alice has "Wretched Gryff" in hand
      And Alice controls "Hill Giant", "Grizzly Bears" and 6 "Island"
      When Alice casts "Wretched Gryff" using emerge
      And Alice sacrifices "Hill Giant"
      Then Alice controls 2 tapped lands
      And Alice controls 1 creature

  @cr:305.2a @cr:305.3
  Rule: A land that an effect offers is played in its player's turn, as a land play

    Background:
      Given a custom card:
        """
        Hasty Survey {0}
        Instant
        Exile the top card of your library. You may play that card without paying its mana cost.
        """
      And Alice has "Hasty Survey" in hand
      And the top of Alice's library is "Forest"

    Scenario: In her own upkeep
      Given it is Alice's upkeep
      When Alice casts and resolves "Hasty Survey"
      And Alice plays "Forest"
      Then "Forest" is on the battlefield

    Scenario: Not in Bob's turn
      Given it is Bob's turn
      When Alice casts and resolves "Hasty Survey"
      Then Alice cannot play "Forest" because of rule 305.3

  @cr:106.7
  Rule: Lands that ask about one another could produce what the chain comes to

    Scenario: A Reflecting Pool sees through an Exotic Orchard
      Given Alice controls "Reflecting Pool" and "Exotic Orchard"
      And Bob controls "Forest", "Wastes" and "Exotic Orchard"
      Then "Reflecting Pool" could produce {G}

    Scenario: Two abilities that make the same type do not cancel out
      Given Alice controls "Eldrazi Temple" and "Reflecting Pool"
      Then "Eldrazi Temple" could produce {C}
      And "Reflecting Pool" could produce {C}

  @cr:602.2a
  Rule: A hidden card is revealed once to activate its ability

    Scenario: Cycling from a hand
      Given Alice has "Lonely Sandbar" in hand
      And Alice has unlimited mana
      When Alice activates the "cycling" ability of "Lonely Sandbar"
      Then "Lonely Sandbar" was revealed

    Scenario: Nothing is revealed from a graveyard
      Given Alice has "Reassembling Skeleton" in graveyard
      And Alice has unlimited mana
      When Alice activates "Reassembling Skeleton"
      Then "Reassembling Skeleton" was not revealed

  @cr:107.3a
  Rule: An X with a least value takes that value and none below

    Scenario: Removing one or more counters
      Given a custom card:
        """
        Spark Jar {2}
        Artifact
        Remove one or more charge counters from this artifact: You gain that much life.
        """
      And Alice controls "Spark Jar" with 2 charge counters
      Then Alice cannot activate "Spark Jar" with X=0
      And Alice can activate "Spark Jar" with X=1
      And Alice can activate "Spark Jar" with X=2
