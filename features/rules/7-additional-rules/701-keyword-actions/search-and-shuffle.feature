Feature: Search and shuffle

  @cr:701.23a
  Rule: A search finds a card that fits the description

    Scenario: Rampant Growth finds the Forest beneath the Bears
      Given Alice has "Rampant Growth" in hand
      And Alice has unlimited mana
      And the top of Alice's library is "Grizzly Bears", "Forest"
      When Alice casts and resolves "Rampant Growth"
      Then Alice cannot choose "Grizzly Bears"
      When Alice chooses "Forest"
      Then "Forest" is tapped and on the battlefield

  @cr:701.23a
  Rule: A search finds only what is in the named player's library and fits

    Scenario: Alice is offered her own two basic lands
      Given the top of Alice's library is "Forest", "Taiga", "Island"
      And the top of Bob's library is "Swamp"
      And Alice has "Mountain" in graveyard
      And Alice has "Rampant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rampant Growth"
      Then Alice must choose from "Forest" and "Island"
      And Alice can choose nothing
      And Alice cannot choose "Forest" and "Island"

  @cr:701.23b
  Rule: A search of a hidden zone for a quality may come up empty

    Scenario: Alice leaves the Forest where it is
      Given Alice has "Rampant Growth" in hand
      And Alice has unlimited mana
      And the top of Alice's library is "Forest"
      When Alice casts and resolves "Rampant Growth"
      And Alice chooses nothing
      Then "Forest" is in Alice's library
      And Alice's library was shuffled

    @example:701.23b:1
    Scenario: Splinter must take the Mine in the graveyard but not those in the library
      Given Alice has "Splinter" in hand
      And Alice has unlimited mana
      And Bob controls "Howling Mine" called "working Mine"
      And Bob has "Howling Mine" called "dead Mine" in graveyard
      And the top of Bob's library is 2 "Howling Mine"
      When Alice casts and resolves "Splinter" targeting "working Mine"
      Then "dead Mine" is in exile
      And it is possible that Bob has 2 cards in exile
      And it is possible that Bob has 4 cards in exile

  @cr:701.23c @example:701.23c:1
  Rule: A search for an undefined quality finds nothing

    Scenario: Lobotomy on an empty hand only shuffles
      Given Alice has "Lobotomy" in hand
      And Alice has unlimited mana
      And Bob has "Grizzly Bears" in graveyard
      When Alice casts and resolves "Lobotomy" targeting Bob
      Then Bob has no cards in exile
      And Bob's library was shuffled

  @cr:701.23d @cr:701.23e
  Rule: A search for any card must find one, and does not show it

    Scenario: Demonic Tutor has to take the only card
      Given Alice has "Demonic Tutor" in hand
      And Alice has unlimited mana
      And Alice's library is "Grizzly Bears"
      When Alice casts and resolves "Demonic Tutor"
      Then "Grizzly Bears" is in Alice's hand
      And "Grizzly Bears" was not revealed

  @cr:701.23f @example:701.23f:1
  Rule: A search cut down to part of a library keeps its other instructions

    Scenario: Under Aven Mindcensor the fifth card is out of reach, and the library is still shuffled
      Given Alice controls "Veteran Explorer"
      And Bob controls "Aven Mindcensor"
      And the top of Alice's library is "Forest", 3 "Grizzly Bears", "Island"
      When Bob applies the effect "Destroy target creature." targeting "Veteran Explorer"
      And the stack resolves
      Then Alice cannot choose "Island"
      When Alice chooses "Forest"
      Then "Forest" is on the battlefield
      And Alice's library was shuffled

  @cr:701.23g
  Rule: A player may search though the card could not be used

    @pending
    Scenario: Alice searches under Grafdigger's Cage and gets her shuffle
      Given Bob controls "Grafdigger's Cage"
      And the top of Alice's library is "Grizzly Bears"
      When Alice applies the effect "You may search your library for a creature card, put it onto the battlefield, then shuffle."
      And Alice chooses "Grizzly Bears"
      Then "Grizzly Bears" is in Alice's library
      And Alice's library was shuffled

  @cr:701.23h
  Rule: Several searches before one shuffle are one search

    Scenario: Ob Nixilis punishes Krosan Verge once
      Given Alice controls "Krosan Verge"
      And Alice has unlimited mana
      And the top of Alice's library is "Forest", "Plains"
      And Bob controls "Ob Nixilis, Unshackled"
      When Alice activates and resolves "Krosan Verge"
      Then Alice has 10 life
      And it is possible that Alice controls 2 lands

  @cr:701.23i
  Rule: Players who search together choose in turn order

    Scenario: Alice finds her land before Bob finds his
      Given Bob controls "Veteran Explorer"
      And the top of Alice's library is "Forest"
      And the top of Bob's library is "Island"
      When Alice applies the effect "Destroy target creature." targeting "Veteran Explorer"
      And the stack resolves
      And Alice chooses "Forest"
      And Bob chooses "Island"
      Then Alice controls "Forest"
      And Bob controls "Island"

  @cr:701.24a @cr:701.24b
  Rule: A card found to be put on top is left out of the shuffle

    Scenario: Worldly Tutor shuffles and the Bears end on top
      Given Alice has "Worldly Tutor" in hand
      And Alice has unlimited mana
      And the top of Alice's library is "Forest", "Grizzly Bears"
      And Bob controls "Cosi's Trickster"
      When Alice casts and resolves "Worldly Tutor"
      And Alice chooses "Grizzly Bears"
      Then the top of Alice's library is "Grizzly Bears"
      And "Cosi's Trickster" has triggered 1 time

  @cr:701.24a
  Rule: Cards of two owners shuffled away shuffle both libraries

    Scenario: Alice's and Bob's artifacts go to their own libraries
      Given Alice controls "Bonesplitter"
      And Bob controls 2 "Sol Ring"
      When Bob applies the effect "Shuffle all artifacts into their owners' libraries."
      Then Alice's library was shuffled
      And Bob's library was shuffled

  @cr:701.24c
  Rule: The library is shuffled even if the card meant for it goes elsewhere

    @example:701.24c:1
    Scenario: Dread is exiled in response to its trigger
      Given Alice controls "Dread"
      When Bob applies the effect "Destroy target creature." targeting "Dread"
      And Bob applies the effect "Exile target card from a graveyard." targeting "Dread"
      And the stack resolves
      Then "Dread" is in exile
      And Alice's library was shuffled

    @example:701.24c:2
    Scenario: A flashed-back Zenith is exiled
      Given Alice has "Black Sun's Zenith" in graveyard
      And Alice has "Recoup" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Recoup" targeting "Black Sun's Zenith"
      And Alice casts and resolves "Black Sun's Zenith" using flashback with X=1
      Then "Black Sun's Zenith" is in exile
      And Alice's library was shuffled

  @cr:701.24d @example:701.24d:1
  Rule: Shuffling no cards into a library still shuffles it

    Scenario: Loaming Shaman on an empty graveyard
      When "Loaming Shaman" enters under Alice's control
      And Alice targets Bob
      And the stack resolves
      Then Bob's library was shuffled

  @cr:701.24e
  Rule: An empty library can be shuffled

    Scenario: Cosi's Trickster sees it
      Given Alice's library is empty
      And Bob controls "Cosi's Trickster"
      When Alice applies the effect "Shuffle your library."
      Then "Cosi's Trickster" has triggered 1 time

  @cr:701.24f
  Rule: Simultaneous shuffles each trigger

    Scenario: Two Colossi shuffled in together trigger the Trickster twice
      Given Alice controls 2 "Darksteel Colossus"
      And Bob controls "Cosi's Trickster"
      When Alice applies the effect "Sacrifice two creatures."
      Then "Cosi's Trickster" has triggered 2 times

  @cr:701.24g @example:701.24g:1
  Rule: A card placed during a shuffle ends where it was placed

    Scenario: Gravebane Zombie is on top of the library that took the Colossus
      Given Alice controls "Gravebane Zombie" and "Darksteel Colossus"
      When Alice applies the effect "Sacrifice two creatures."
      Then the top of Alice's library is "Gravebane Zombie"
      And "Darksteel Colossus" is in Alice's library
      And Alice's library was shuffled

  @cr:701.23b
  Rule: A card in a public zone that has to be searched is found

    Scenario: A search of library and graveyard can't miss the card in the graveyard
      Given Alice has "Hill Giant" in graveyard
      When Alice applies the effect "Search your library and graveyard for a creature card and put it into your hand. Then shuffle."
      Then "Hill Giant" is in Alice's hand
