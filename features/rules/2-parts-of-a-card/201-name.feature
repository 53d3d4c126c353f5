Feature: Name

  @cr:201.2a
  Rule: Objects share a name only if they have one

    Scenario: Maelstrom Pulse takes both Bears and not their look-alike
      Given Bob controls "Grizzly Bears" called "one Bear"
      And Bob controls "Grizzly Bears" called "other Bear"
      And Bob controls "Runeclaw Bear"
      And Alice has "Maelstrom Pulse" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Maelstrom Pulse" targeting "one Bear"
      Then "other Bear" is in Bob's graveyard
      And "Runeclaw Bear" is on the battlefield

    Scenario: Two face-down creatures have no name in common
      Given Bob controls "Hill Giant" and "Craw Wurm"
      And "Hill Giant" is face down
      And "Craw Wurm" is face down
      And Alice has "Maelstrom Pulse" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Maelstrom Pulse" targeting "Hill Giant"
      Then "Hill Giant" is in Bob's graveyard
      And "Craw Wurm" is on the battlefield

  @cr:201.2a
  Rule: Objects without a name share one with nothing

    Scenario: Two face-down creatures are not namesakes
      Given Bob controls "Battering Craghorn" and "Willbender"
      And "Battering Craghorn" is face down
      And "Willbender" is face down
      And Alice has "Maelstrom Pulse" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Maelstrom Pulse" targeting "Willbender"
      Then "Willbender" died
      And "Battering Craghorn" did not die

  @cr:201.2b
  Rule: A group has different names only if every member has a name

    @example:201.2b:1
    Scenario: A nameless fourth Demon does not fulfil Liliana's Contract
      Given Alice controls "Liliana's Contract", "Renegade Demon", "Rune-Scarred Demon", "Griselbrand" and "Hill Giant"
      And "Hill Giant" is face down
      When Alice applies the effect "Target creature becomes a Demon in addition to its other types." targeting "Hill Giant"
      And the game moves to Alice's upkeep
      Then Alice controls 4 Demons
      And "Liliana's Contract" has not triggered

    Scenario: A named fourth Demon does
      Given Alice controls "Liliana's Contract", "Renegade Demon", "Rune-Scarred Demon", "Griselbrand" and "Hill Giant"
      When Alice applies the effect "Target creature becomes a Demon in addition to its other types." targeting "Hill Giant"
      And the game moves to Alice's upkeep
      And the stack resolves
      Then Alice has won the game

  @cr:201.2c
  Rule: A nameless object does not have a different name from anything

    Scenario: The face-down creature is spared with the namesake
      Given a custom card:
        """
        Purge the Strangers {B}
        Sorcery
        Choose target creature. Destroy each creature with a different name than that creature.
        """
      And Bob controls "Grizzly Bears", "Hill Giant" and "Craw Wurm"
      And "Craw Wurm" is face down
      And Alice has "Purge the Strangers" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Purge the Strangers" targeting "Grizzly Bears"
      Then "Hill Giant" is in Bob's graveyard
      And "Grizzly Bears" is on the battlefield
      And "Craw Wurm" is on the battlefield

  @cr:201.4
  Rule: A chosen name stops that card and no other, whatever its spelling

    Scenario: A name with an accent is told from a plain one
      Given Alice controls "Meddling Mage" with the name "Juzám Djinn" chosen
      And Alice has "Juzám Djinn", "Dandân" and "Grizzly Bears" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Juzám Djinn"
      And Alice can cast "Dandân"
      And Alice can cast "Grizzly Bears"

  @cr:201.4a
  Rule: A name with a stated quality is judged by the card's own text

    @example:201.4a:1
    Scenario: Dispossess cannot name an Island that was made an artifact
      Given Bob controls "Island" and "Mycosynth Lattice"
      And Alice has "Dispossess" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Dispossess" targeting Bob
      Then Alice cannot choose the name "Island"
      And Alice can choose the name "Black Lotus"

  @cr:201.4b
  Rule: One half of a split card is named

    Scenario: Naming Fire leaves Ice castable
      Given Bob has "Fire // Ice" in hand
      And Alice has "Meddling Mage" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Meddling Mage"
      And Alice chooses the name "Fire"
      Then Bob cannot cast "Fire" dividing 2 to Alice
      And Bob can cast "Ice" targeting "Meddling Mage"

  @cr:201.4c
  Rule: A flip card's other name can be chosen

    Scenario: Naming Tomoya does not stop the unflipped Apprentice
      Given Bob controls "Jushi Apprentice"
      And Alice has "Pithing Needle" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Pithing Needle"
      And Alice chooses the name "Tomoya the Revealer"
      Then "Pithing Needle" is on the battlefield
      And Bob can activate "Jushi Apprentice"

  @cr:201.4d
  Rule: A back face can be named, and is judged by itself

    Scenario: Meddling Mage can name a creature back but not a land back
      Given Alice has "Meddling Mage" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Meddling Mage"
      Then Alice can choose the name "Insectile Aberration"
      And Alice cannot choose the name "Bala Ged Sanctuary"
      And Alice can choose the name "Bala Ged Recovery"

  @cr:201.4e
  Rule: A melded back can be named

    Scenario: Pithing Needle may name Chittering Host
      Given Alice has "Pithing Needle" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Pithing Needle"
      Then Alice can choose the name "Chittering Host"

  @cr:201.4f
  Rule: An Adventure can be named

    Scenario: Naming Stomp leaves the Giant castable
      Given Alice has "Bonecrusher Giant" in hand
      And Alice has "Meddling Mage" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Meddling Mage"
      And Alice chooses the name "Stomp"
      Then Alice cannot cast "Stomp" targeting Bob
      And Alice can cast "Bonecrusher Giant"

  @cr:201.5
  Rule: A card's own name in its text means that one object

    Scenario: Only the Skithiryx that was activated gains haste
      Given Alice controls "Skithiryx, the Blight Dragon" called "hers"
      And Bob controls "Skithiryx, the Blight Dragon" called "his"
      And Alice has unlimited mana
      When Alice activates and resolves the "{B}" ability of "hers"
      Then "hers" has haste
      And "his" does not have haste

  @cr:201.5a
  Rule: A granted ability that names its granter means that one granter

    @example:201.5a:1
    Scenario: An Ooze counts only the Gutter Grime that made it
      Given Alice controls "Gutter Grime" and "Grizzly Bears"
      And Bob controls "Gutter Grime" with 4 slime counters
      And Alice has "Murder" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Murder" targeting "Grizzly Bears"
      Then the "Ooze" token is 1/1

  @cr:201.5b
  Rule: A borrowed ability refers to its new holder

    @example:201.5b:1
    Scenario: Quicksilver Elemental regenerates itself
      Given Alice controls "Quicksilver Elemental"
      And Bob controls "Skithiryx, the Blight Dragon"
      And Alice has "Day of Judgment" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Quicksilver Elemental" targeting "Skithiryx, the Blight Dragon"
      And Alice activates and resolves the "{B}{B}" ability of "Quicksilver Elemental"
      And Alice casts and resolves "Day of Judgment"
      Then "Quicksilver Elemental" is on the battlefield
      And "Skithiryx, the Blight Dragon" is in Bob's graveyard

    @example:201.5b:2
    Scenario: Spliced Glacial Ray's damage is dealt by the green spell
      Given Alice has "Glacial Ray" in hand
      And Bob controls "Vulshok Refugee"
      And Alice has "Kodama's Reach" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Kodama's Reach" using splice targeting "Vulshok Refugee"
      Then "Vulshok Refugee" is in Bob's graveyard
      And "Glacial Ray" is in Alice's hand

    @example:201.5b:3
    Scenario: The 'Dane keeps changing under its new name
      Given Alice controls "The Ever-Changing 'Dane", "Runeclaw Bear" and "Hill Giant"
      And Alice has unlimited mana
      When Alice activates and resolves "The Ever-Changing 'Dane" sacrificing "Runeclaw Bear"
      Then "The Ever-Changing 'Dane" is named "Runeclaw Bear"
      When Alice activates and resolves "The Ever-Changing 'Dane" sacrificing "Hill Giant"
      Then "The Ever-Changing 'Dane" is named "Hill Giant"

  @cr:201.5c
  Rule: A shortened name stands for the whole

    Scenario: Brimaz's trigger knows him by his first name
      Given Alice controls "Brimaz, King of Oreskos"
      When Alice attacks Bob with "Brimaz, King of Oreskos"
      And the stack resolves
      Then Alice controls 1 Cat Soldier token

  @cr:201.4b
  Rule: Naming a split card means naming one half

    Scenario: Meddling Mage names Fire, and not Fire // Ice
      Given Bob has "Fire // Ice" in hand
      When "Meddling Mage" enters under Alice's control
      Then Alice cannot choose the name "Fire // Ice"
      And Alice can choose the name "Fire"
