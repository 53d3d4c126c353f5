Feature: 607 Linked abilities

  @cr:607.1 @cr:607.2 @cr:607.2a
  Rule: "The exiled card" means only what the partner ability exiled

    Scenario: Each Oblivion Ring returns its own prisoner
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has 2 "Oblivion Ring" in hand
      And Alice has unlimited mana
      When Alice casts and resolves the first "Oblivion Ring"
      And Alice targets "Grizzly Bears"
      And Alice casts and resolves the second "Oblivion Ring"
      And Alice targets "Hill Giant"
      And Bob applies the effect "Destroy target enchantment." targeting the first "Oblivion Ring"
      And the stack resolves
      Then "Grizzly Bears" is on the battlefield
      And "Hill Giant" is in exile

    Scenario: A Ring that leaves before it has exiled anything returns nothing
      Given Bob controls "Grizzly Bears"
      When "Oblivion Ring" enters under Alice's control
      And Alice applies the effect "Destroy target enchantment." targeting "Oblivion Ring"
      And the stack resolves
      Then "Grizzly Bears" is in exile

  @cr:607.1a
  Rule: An ability an object grants itself links like a printed one

    Scenario: A self-granted return ability finds the exiled card
      Given a custom card:
        """
        Patient Jailer {2}{W}
        Creature — Human
        When this creature enters, exile target creature an opponent controls.
        As long as you control a Plains, this creature has "When this creature dies, return the exiled card to the battlefield under its owner's control."
        2/2
        """
      And Alice controls "Plains"
      And Bob controls "Grizzly Bears"
      When "Patient Jailer" enters under Alice's control
      And the stack resolves
      Then "Grizzly Bears" is in exile
      When Bob applies the effect "Destroy target creature." targeting "Patient Jailer"
      And the stack resolves
      Then "Grizzly Bears" is on the battlefield

  @cr:607.1b
  Rule: Abilities on the two faces of a card can be linked

    Scenario: The back of Profane Procession releases what the front exiled
      Given Alice controls "Profane Procession"
      And Bob controls "Grizzly Bears", "Hill Giant" and "Serra Angel"
      And Alice has unlimited mana
      When Alice activates and resolves "Profane Procession" targeting "Grizzly Bears"
      And Alice activates and resolves "Profane Procession" targeting "Hill Giant"
      And Alice activates and resolves "Profane Procession" targeting "Serra Angel"
      And Alice activates and resolves "Tomb of the Dusk Rose"
      And Alice chooses "Serra Angel"
      Then "Serra Angel" is on the battlefield and controlled by Alice

  @cr:607.1c
  Rule: An ability can be linked to itself

    Scenario: The ledger counts only the cards that it exiled
      Given a custom card:
        """
        Grave Ledger {2}
        Artifact
        {1}: Exile target card from a graveyard. You gain 1 life for each card exiled with this artifact.
        """
      And Alice controls "Grave Ledger"
      And Bob has "Grizzly Bears" and "Hill Giant" in graveyard
      And Bob has "Shock" in exile
      And Alice has unlimited mana
      When Alice activates and resolves "Grave Ledger" targeting "Grizzly Bears"
      And Alice activates and resolves "Grave Ledger" targeting "Hill Giant"
      Then Alice has 23 life

  @cr:607.1d
  Rule: A token's ability can be linked to the object that made it

    Scenario: The token returns the card that its maker exiled
      Given a custom card:
        """
        Spirit Urn {2}
        Artifact
        {T}: Exile target creature. Create a 1/1 white Spirit creature token with "When this token dies, return the exiled card to the battlefield under its owner's control."
        """
      And Alice controls "Spirit Urn"
      And Bob controls "Grizzly Bears"
      And Bob has "Hill Giant" in exile
      When Alice activates and resolves "Spirit Urn" targeting "Grizzly Bears"
      Then "Grizzly Bears" is in exile
      When Bob applies the effect "Destroy target creature." targeting the "Spirit" token
      And the stack resolves
      Then "Grizzly Bears" is on the battlefield
      And "Hill Giant" is in exile

  @cr:607.2b @cr:614.14
  Rule: Cards exiled by a replacement are tied to the object that replaced

    Scenario: A warden grows with its own victim and not with other exiled cards
      Given a custom card:
        """
        Grave Warden {3}{B}
        Creature — Horror
        If another creature would die, exile it instead.
        This creature gets +1/+1 for each card exiled with this creature.
        2/2
        """
      And Alice controls "Grave Warden"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      When Alice applies the effect "Exile target creature." targeting "Hill Giant"
      Then "Grave Warden" is 2/2
      When Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      Then "Grave Warden" is 3/3

    @pending
    Scenario: Void Maw can feed on its own victim and not on other exiled cards
      Given Alice controls "Void Maw"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      When Alice applies the effect "Exile target creature." targeting "Hill Giant"
      Then Alice cannot activate "Void Maw"
      When Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And Alice activates and resolves "Void Maw"
      Then "Grizzly Bears" is in Bob's graveyard
      And "Void Maw" is 6/7

  @cr:607.2c
  Rule: "Created with" means only the partner ability's tokens

    Scenario: Saproling Burst takes its own Saproling with it and spares another
      Given Alice controls "Saproling Burst" with 4 fade counters
      And Alice controls "Glorious Anthem"
      And Alice controls a 1/1 green Saproling creature token called "stranger"
      When Alice activates and resolves "Saproling Burst"
      And Bob applies the effect "Destroy target enchantment." targeting "Saproling Burst"
      And the stack resolves
      Then the second "Saproling" token was destroyed
      And "stranger" is on the battlefield

  @cr:607.2d
  Rule: "The chosen" means only the partner ability's choice

    Scenario: A later colour choice for something else does not move the protection
      Given Alice controls "Birds of Paradise"
      And Alice has "Voice of All" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Voice of All"
      And Alice chooses red
      And Alice taps "Birds of Paradise" for {B}
      Then "Voice of All" has protection from red
      And "Voice of All" does not have protection from black

  @cr:607.2e
  Rule: Noted information is read by the ability linked to the note

    Scenario: Sigarda's Splendor draws when life has not fallen below the note
      When "Sigarda's Splendor" enters under Alice's control
      And the game moves to Alice's upkeep
      And the stack resolves
      Then Alice has 1 card in hand

    Scenario: A second Splendor's lower note does not help the first
      When "Sigarda's Splendor" enters under Alice's control
      And Alice applies the effect "You lose 5 life."
      And Alice applies the effect "Create a token that's a copy of target enchantment." targeting "Sigarda's Splendor"
      And the game moves to Alice's upkeep
      And the stack resolves
      Then Alice has 1 card in hand

  @cr:607.2f @cr:607.2m @cr:614.12c
  Rule: A word chosen on arrival switches on the ability it marks

    Scenario: Khans gives counters on Alice's turn
      Given Alice controls "Grizzly Bears"
      When "Citadel Siege" enters under Alice's control
      And Alice chooses the option "Khans"
      And the game moves to the beginning of combat step
      And the stack resolves
      Then "Grizzly Bears" is 4/4

    Scenario: Dragons gives no counters and taps on Bob's turn
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      When "Citadel Siege" enters under Alice's control
      And Alice chooses the option "Dragons"
      And the game moves to Bob's beginning of combat step
      And the stack resolves
      Then "Grizzly Bears" is 2/2
      And "Hill Giant" is tapped

  @cr:607.2g
  Rule: A cost paid on arrival is read by its partner ability

    Scenario: Phyrexian Processor counts the life paid for it and no other
      Given Alice has unlimited mana
      When "Phyrexian Processor" enters under Alice's control
      And Alice chooses 5
      And Alice applies the effect "You lose 2 life."
      And Alice activates and resolves "Phyrexian Processor"
      Then Alice controls 1 5/5 Minion token
      And Alice has 13 life

  @cr:607.2i
  Rule: Each was-it-kicked ability reads its own kicker

    @example:607.2i:1
    Scenario: The white kicker gains life and destroys nothing
      Given Bob controls "Grizzly Bears"
      And Alice has "Stormscape Battlemage" in hand
      And Alice's mana pool is {W}{U}{U}{U}
      When Alice casts and resolves "Stormscape Battlemage" kicked paying {W}{U}{U}{U}
      Then Alice has 23 life
      And "Grizzly Bears" is on the battlefield

    @example:607.2i:1
    Scenario: The black kicker destroys and gains nothing
      Given Bob controls "Grizzly Bears"
      And Alice has "Stormscape Battlemage" in hand
      And Alice's mana pool is {B}{U}{U}{U}{U}{U}
      When Alice casts and resolves "Stormscape Battlemage" kicked paying {B}{U}{U}{U}{U}{U}
      And Alice targets "Grizzly Bears"
      Then Alice has 20 life
      And "Grizzly Bears" is in Bob's graveyard

  @cr:607.2j
  Rule: A variable cost paid while casting is read by its partner ability

    Scenario: The creature is as large as the life paid for it
      Given a custom card:
        """
        Blood Golem {2}
        Artifact Creature — Golem
        As an additional cost to cast this spell, pay any amount of life.
        This creature enters with a number of +1/+1 counters on it equal to the life paid as it was cast.
        0/0
        """
      And Alice has "Blood Golem" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Blood Golem"
      And Alice chooses 3
      Then "Blood Golem" is 3/3
      And Alice has 17 life

  @cr:607.2k
  Rule: The two halves of champion are linked

    Scenario: Changeling Hero returns only the creature it championed
      Given Alice controls "Grizzly Bears"
      And Alice has "Hill Giant" in exile
      When "Changeling Hero" enters under Alice's control
      And the stack resolves
      And Alice chooses "Grizzly Bears"
      And Bob applies the effect "Destroy target creature." targeting "Changeling Hero"
      And the stack resolves
      Then "Grizzly Bears" was exiled
      And "Grizzly Bears" is on the battlefield
      And "Hill Giant" is in exile

  @cr:607.2q
  Rule: A permanent knows the cards exiled to pay for its spell

    Scenario: Murktide Regent counts the delved instant and not one exiled earlier
      Given Alice has "Murktide Regent" in hand
      And Alice has "Shock" and "Grizzly Bears" in graveyard
      And Alice has "Lightning Bolt" in exile
      And Alice has unlimited mana
      When Alice casts and resolves "Murktide Regent" exiling "Shock" and "Grizzly Bears"
      Then "Murktide Regent" has 1 +1/+1 counter

  @cr:607.3
  Rule: When several cards were exiled, "the exiled card" means all of them

    Scenario: A doubled Fiend Hunter gives both creatures back
      Given Alice controls "Panharmonicon"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      When "Fiend Hunter" enters under Alice's control
      And Alice targets "Grizzly Bears"
      And Alice targets "Hill Giant"
      And the stack resolves
      And Alice chooses yes
      And Alice chooses yes
      Then Bob controls no creatures
      When Bob applies the effect "Destroy target creature." targeting "Fiend Hunter"
      And the stack resolves
      Then Bob controls "Grizzly Bears" and "Hill Giant"

    Scenario: A doubled Skyclave Apparition adds the mana values together
      Given Alice controls "Panharmonicon"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      When "Skyclave Apparition" enters under Alice's control
      And Alice targets "Grizzly Bears"
      And Alice targets "Hill Giant"
      And the stack resolves
      And Bob applies the effect "Destroy target creature." targeting "Skyclave Apparition"
      And the stack resolves
      Then Bob controls 1 6/6 Illusion token

  @cr:607.4
  Rule: One ability can be linked to several

    @example:607.4:1
    Scenario: Paradise Plume's one choice drives its mana and its life gain
      Given Alice has "Shock" in hand
      When "Paradise Plume" enters under Alice's control
      And Alice chooses red
      And Alice taps "Paradise Plume" for mana
      And Alice casts and resolves "Shock" targeting Bob
      And Alice chooses yes
      Then Alice has 21 life
      And Bob has 18 life

  @cr:607.5
  Rule: Linked abilities gained together are linked only to each other

    @example:607.5:1
    Scenario: Quicksilver Elemental can return the Sisters' victim and not Arc-Slogger's fuel
      Given Alice controls "Quicksilver Elemental"
      And Bob controls "Arc-Slogger", "Sisters of Stone Death" and "Grizzly Bears"
      And the top of Alice's library is "Serra Angel"
      And Alice has unlimited mana
      When Alice activates and resolves "Quicksilver Elemental" targeting "Arc-Slogger"
      And Alice activates and resolves the "{R}" ability of "Quicksilver Elemental" targeting Bob
      And Alice activates and resolves the "{U}" ability of "Quicksilver Elemental" targeting "Sisters of Stone Death"
      And Alice attacks Bob with "Quicksilver Elemental"
      And Bob blocks "Quicksilver Elemental" with "Grizzly Bears"
      And Alice activates and resolves the "{B}{G}" ability of "Quicksilver Elemental" targeting "Grizzly Bears"
      And Alice activates and resolves the "{2}{B}" ability of "Quicksilver Elemental"
      Then "Grizzly Bears" is on the battlefield and controlled by Alice
      And "Serra Angel" is in exile

  @cr:607.5a
  Rule: A gained ability that reads a choice never made does nothing

    @example:607.5a:1
    Scenario: A Shapeshifter that turns into Voice of All has no protection
      Given Alice controls "Unstable Shapeshifter"
      When "Voice of All" enters under Alice's control
      And Alice chooses red
      And the stack resolves
      Then "Unstable Shapeshifter" is named "Voice of All"
      And "Unstable Shapeshifter" does not have protection from red

    @example:607.5a:2
    @pending
    Scenario: A colour chosen as Voice of All makes no mana as Quirion Elves
      Given Bob controls "Voice of All" with red chosen
      And Bob controls "Quirion Elves" with white chosen
      When "Vesuvan Doppelganger" enters under Alice's control
      And Alice copies "Voice of All"
      And Alice chooses blue
      And the game moves to Alice's upkeep
      And Alice targets "Quirion Elves"
      And the stack resolves
      And Alice chooses yes
      And Alice activates ability 2 of "Vesuvan Doppelganger"
      Then "Vesuvan Doppelganger" is tapped
      And Alice's mana pool is empty

  @cr:607.1d
  Rule: Each of several tokens is linked to the card that was exiled for it

    Scenario: Hofri's first Spirit gives back the Bears and not the Giant
      Given Alice controls "Hofri Ghostforge", "Grizzly Bears" and "Hill Giant"
      When Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      And Bob applies the effect "Destroy target creature." targeting "Hill Giant"
      And the stack resolves
      And Bob applies the effect "Destroy target creature." targeting the "Grizzly Bears" token
      And the stack resolves
      Then Alice has "Grizzly Bears" in graveyard
      And Alice has "Hill Giant" in exile

  @cr:607.2a
  Rule: An ability that speaks of exiled cards means those that its own permanent exiled

    Scenario: Fiend Hunter brings back its own prisoner and no other
      Given Bob controls "Grizzly Bears"
      And Bob has "Gray Ogre" in exile
      When "Fiend Hunter" enters under Alice's control
      And the stack resolves
      And Alice chooses yes
      And "Hill Giant" enters under Bob's control
      And "Journey to Nowhere" enters under Alice's control
      And Alice targets "Hill Giant"
      And the stack resolves
      And Alice applies the effect "Destroy target creature." targeting "Fiend Hunter"
      And the stack resolves
      Then "Grizzly Bears" is on the battlefield
      And "Hill Giant" is in exile
      And "Gray Ogre" is in exile
