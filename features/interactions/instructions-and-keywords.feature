Feature: Instructions and keywords at their edges

  @cr:111.4
  Rule: A token that a keyword makes is named for its subtypes

    Scenario: Afterlife leaves Spirit Tokens
      Given Alice controls "Ministrant of Obligation"
      When Alice applies the effect "Destroy all creatures."
      And the stack resolves
      Then Alice controls 2 1/1 white black Spirit creature tokens named "Spirit Token"
      And Alice controls 2 tokens with flying

    Scenario: A living weapon is carried by a Phyrexian Germ Token
      When "Flayer Husk" enters under Alice's control
      And the stack resolves
      Then Alice controls 1 1/1 black Phyrexian Germ creature token named "Phyrexian Germ Token"

    Scenario: Fabricate makes a Servo Token
      When "Glint-Sleeve Artisan" enters under Alice's control
      And the stack resolves
      And Alice declines
      Then Alice controls 1 1/1 colorless Servo artifact creature token named "Servo Token"

  @cr:111.10
  Rule: Predefined tokens have the names and timing that the rules give them

    Scenario: A Walker is not called a Zombie
      When Alice applies the effect "Create a Walker token."
      Then Alice controls 1 Zombie token named "Walker"

    Scenario: A Role is named without the word Role
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "Create a Monster Role token attached to target creature." targeting "Grizzly Bears"
      Then Alice controls 1 Aura Role enchantment token named "Monster"

    Scenario: The Royal Role's ward is paid with one mana
      Given Alice controls "Grizzly Bears"
      And Bob has "Shock" in hand
      And Bob's mana pool is {R}{C}{C}
      When Alice applies the effect "Create a Royal Role token attached to target creature." targeting "Grizzly Bears"
      And Bob casts "Shock" targeting "Grizzly Bears"
      And the stack resolves
      And Bob pays
      Then "Grizzly Bears" has 2 damage
      And Bob's mana pool is {C}

    Scenario: Maps, Junk and Mutagens wait for a main phase, and a Lander does not
      Given it is Alice's upkeep
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice applies the effect "Create a Map token."
      And Alice applies the effect "Create a Junk token."
      And Alice applies the effect "Create a Mutagen token."
      And Alice applies the effect "Create a Lander token."
      Then Alice cannot activate the "Map" token targeting "Grizzly Bears"
      And Alice cannot activate the "Junk" token
      And Alice cannot activate the "Mutagen" token targeting "Grizzly Bears"
      And Alice can activate the "Lander" token

  @cr:730.3
  Rule: Each part of a merged permanent leaves as what it is

    Scenario: The copy of a mutating spell leaves as a token, and the cards stay in the graveyard
      Given Alice controls "Grizzly Bears"
      And Alice has "Vulpikeet" and "Double Major" in hand
      And Alice has unlimited mana
      When Alice casts "Vulpikeet" using mutate targeting "Grizzly Bears"
      And Alice casts "Double Major" targeting "Vulpikeet"
      And the stack resolves
      And Alice puts the copy of "Vulpikeet" on the bottom
      And Alice puts "Vulpikeet" on the bottom
      And Alice applies the effect "Destroy all creatures."
      Then Alice has 3 cards in graveyard
      And Alice has "Grizzly Bears", "Vulpikeet" and "Double Major" in graveyard

    Scenario: Both cards come back to hand with their own names and sizes
      Given Alice controls "Grizzly Bears"
      And Alice has "Vulpikeet" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Vulpikeet" using mutate targeting "Grizzly Bears"
      And Alice applies the effect "Return all creatures to their owners' hands."
      Then "Vulpikeet" is 2/3, white and in Alice's hand
      And "Grizzly Bears" is 2/2, green and in Alice's hand
      And "Grizzly Bears" does not have flying
      And "Vulpikeet" was cast

    Scenario: The card that was cast onto a token survives it as a card
      Given Alice controls 1 3/3 green Beast creature token
      And Alice has "Vulpikeet" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Vulpikeet" using mutate targeting the "Beast" token
      And Alice applies the effect "Return all creatures to their owners' hands."
      Then Alice has 1 card in hand
      When Alice casts and resolves "Vulpikeet"
      Then "Vulpikeet" is 2/3 and on the battlefield

  @cr:701.3d
  Rule: Only what is attached can be unattached

    Scenario: Unattaching a loose Equipment earns nothing
      Given Alice controls "Bonesplitter"
      When Alice applies the effect "Unattach target Equipment. If you do, you gain 3 life." targeting "Bonesplitter"
      Then Alice has 20 life

    Scenario: Unattaching a worn one does
      Given Alice controls "Grizzly Bears"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      When Alice applies the effect "Unattach target Equipment. If you do, you gain 3 life." targeting "Bonesplitter"
      Then Alice has 23 life

  @cr:701.3b
  Rule: An attachment that changes nothing has not been made

    Scenario: The axe is already on the Bears
      Given Alice controls "Grizzly Bears"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      When Alice applies the effect "Attach target Equipment to target creature. If you do, you gain 3 life." targeting "Bonesplitter" and "Grizzly Bears"
      Then Alice has 20 life

    Scenario: The axe moves to the Giant
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      When Alice applies the effect "Attach target Equipment to target creature. If you do, you gain 3 life." targeting "Bonesplitter" and "Hill Giant"
      Then Alice has 23 life

  @cr:716.2a @cr:400.7
  Rule: A Class that has left gains no level

    Scenario: Wizard Class is destroyed in response and draws nothing
      Given Alice controls "Wizard Class"
      And Alice has unlimited mana
      When Alice activates the "{2}{U}" ability of "Wizard Class"
      And Alice applies the effect "Destroy all enchantments."
      And the stack resolves
      Then Alice has no cards in hand
      And "Wizard Class" is in Alice's graveyard

    Scenario: Blinked in response, it is back at level one
      Given Alice controls "Wizard Class"
      And Alice has unlimited mana
      When Alice activates the "{2}{U}" ability of "Wizard Class"
      And Alice applies the effect "Exile target enchantment, then return it to the battlefield under its owner's control." targeting "Wizard Class"
      And the stack resolves
      Then "Wizard Class" is level 1
      And Alice has no cards in hand

  @cr:608.2d
  Rule: An offer can be accepted only if it can be carried out

    Scenario: Neither of two options is possible
      When Alice applies the effect "You may sacrifice a creature or discard a card. If you do, you gain 3 life."
      Then Alice cannot choose yes

    Scenario: One of two options is enough
      Given Alice has 1 card in hand
      When Alice applies the effect "You may sacrifice a creature or discard a card. If you do, you gain 3 life."
      And Alice chooses yes
      Then Alice has 23 life
      And Alice has no cards in hand

    Scenario: With no land in hand there is none to reveal
      Given Alice has "Shock" in hand
      When Alice applies the effect "You may reveal a land card from your hand. If you do, you gain 3 life."
      Then Alice cannot choose yes

    Scenario: An offer of two steps needs its first
      When Alice applies the effect "You may discard a card and draw a card. If you do, you gain 3 life."
      Then Alice cannot choose yes

    Scenario: An offer that is spoken of later needs its object too
      When Alice applies the effect "You may sacrifice a creature. If you do, you gain life equal to that creature's toughness. Otherwise, you lose 2 life."
      Then Alice has 18 life

    Scenario: Nobody can blight without a creature
      When Alice applies the effect "You may blight 1. If you do, you gain 3 life."
      Then Alice has 20 life

    Scenario: All of no cards can be discarded
      When Alice applies the effect "You may discard your hand. If you do, you gain 3 life."
      And Alice chooses yes
      Then Alice has 23 life

    Scenario: All of no creatures can be sacrificed
      When Alice applies the effect "You may sacrifice all creatures you control. If you do, you gain 3 life."
      And Alice chooses yes
      Then Alice has 23 life

    Scenario: The whole of a two-card library can be exiled
      Given Alice has 2 cards in library
      When Alice applies the effect "You may exile the top two cards of your library. If you do, you gain 3 life."
      And Alice chooses yes
      Then Alice has 23 life
      And Alice's library is empty

    Scenario: A permanent that has left cannot be sacrificed for its reward
      Given a custom card:
        """
        Parting Lamp {1}
        Artifact
        {1}: You may sacrifice this artifact. If you do, you gain 3 life.
        """
      And Alice controls "Parting Lamp"
      And Alice has unlimited mana
      When Alice activates "Parting Lamp"
      And Alice applies the effect "Destroy all artifacts."
      And the stack resolves
      Then Alice has 20 life

    Scenario: A permanent that Bob has taken cannot be sacrificed by Alice
      Given a custom card:
        """
        Parting Lamp {1}
        Artifact
        {1}: You may sacrifice this artifact. If you do, you gain 3 life.
        """
      And Alice controls "Parting Lamp"
      And Alice has unlimited mana
      When Alice activates "Parting Lamp"
      And Bob applies the effect "Gain control of target artifact." targeting "Parting Lamp"
      And the stack resolves
      Then Alice has 20 life
      And Bob controls "Parting Lamp"

    Scenario: A permanent that is tapped cannot tap itself for its reward
      Given a custom card:
        """
        Drowsy Lamp {1}
        Artifact
        {1}: You may tap this artifact. If you do, you gain 3 life.
        """
      And Alice controls "Drowsy Lamp"
      And Alice has unlimited mana
      When Alice activates and resolves "Drowsy Lamp"
      And Alice chooses yes
      And Alice activates and resolves "Drowsy Lamp"
      Then Alice has 23 life

    Scenario: A counter can be put on a creature that takes it
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "You may put a -1/-1 counter on a creature you control. If you do, you gain 3 life."
      And Alice chooses yes
      Then Alice has 23 life
      And "Grizzly Bears" is 1/1

    Scenario: A permanent that has died takes no counter
      Given a custom card:
        """
        Rusting Lamp {1}
        Artifact
        {1}: You may put a charge counter on this artifact. If you do, you gain 3 life.
        """
      And Alice controls "Rusting Lamp"
      And Alice has unlimited mana
      When Alice activates "Rusting Lamp"
      And Alice applies the effect "Destroy all artifacts."
      And the stack resolves
      Then Alice has 20 life
      And "Rusting Lamp" has no counters

  @cr:121.2b
  Rule: A limit of one draw a turn rules out an offer of two

    Scenario: Two cards cannot be chosen
      Given Bob controls "Spirit of the Labyrinth"
      When Alice applies the effect "You may draw two cards."
      Then Alice cannot choose yes

    Scenario: One card can, but only once
      Given Bob controls "Spirit of the Labyrinth"
      When Alice applies the effect "You may draw a card. If you do, you gain 3 life."
      And Alice chooses yes
      And Alice applies the effect "You may draw a card. If you do, you gain 3 life."
      Then Alice has 23 life
      And Alice has 1 card in hand

  @cr:115.7e
  Rule: New targets have to be legal together

    Scenario: The copy of Decompose stays within one graveyard
      Given Alice has "Shock" and "Island" in graveyard
      And Bob has "Forest" and "Swamp" in graveyard
      And Alice has "Decompose" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Decompose" targeting "Shock" and "Island"
      And Alice casts "Twincast" targeting "Decompose"
      And the top of the stack resolves
      Then Alice cannot change the targets to "Shock" and "Forest"
      And Alice cannot change the targets to "Forest" and "Forest"
      When Alice changes the targets to "Swamp" and "Forest"
      And the stack resolves
      Then "Shock" is in exile
      And Bob has no cards in graveyard

    Scenario: The two targets of Arc Trail cannot become one
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Arc Trail" and "Redirect" in hand
      And Alice has unlimited mana
      When Alice casts "Arc Trail" targeting "Grizzly Bears" and "Hill Giant"
      And Alice casts "Redirect" targeting "Arc Trail"
      And the top of the stack resolves
      Then Alice cannot change the targets to "Hill Giant" and "Hill Giant"
      And Alice can change the targets to Bob and "Hill Giant"

  @cr:707.10
  Rule: A copy takes the original's choices but was never cast

    Scenario: A copy was not cast from a graveyard
      Given a custom card:
        """
        Second Wind Tonic {W}
        Instant
        You gain 1 life. If this spell was cast from a graveyard, you gain 5 life.
        Flashback {W}
        """
      And Alice has "Second Wind Tonic" in graveyard
      And Alice has "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Second Wind Tonic" using flashback
      And Alice casts and resolves "Twincast" targeting "Second Wind Tonic"
      Then Alice has 27 life

    Scenario: Copying an ability is not copying a spell
      Given Alice controls "Archmage Emeritus", "Lithoform Engine" and "Prodigal Sorcerer"
      And Alice has unlimited mana
      When Alice activates "Prodigal Sorcerer" targeting Bob
      And Alice activates and resolves the "{2}" ability of "Lithoform Engine" targeting the activated ability of "Prodigal Sorcerer"
      And Alice keeps the targets
      Then Bob has 18 life
      And Alice has no cards in hand

    Scenario: A copy of a split card still has two halves
      Given Alice has "Fire // Ice" in graveyard
      And Bob controls "Grizzly Bears"
      When Alice applies the effect "Exile target instant card from your graveyard. Copy it. You may cast the copy without paying its mana cost." targeting "Fire // Ice"
      And Alice casts the copy of "Ice" targeting "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is tapped
      And Alice has 1 card in hand

  @cr:101.2
  Rule: A spell that can't be copied is not copied

    Scenario: Twincast makes nothing of it
      Given a custom card:
        """
        Singular Tonic {W}
        Instant
        This spell can't be copied.
        You gain 2 life.
        """
      And Alice has "Singular Tonic" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Singular Tonic"
      And Alice casts and resolves "Twincast" targeting "Singular Tonic"
      Then Alice has 22 life

    Scenario: Its own storm makes nothing of it after it is countered
      Given a custom card:
        """
        Singular Squall {W}
        Instant
        This spell can't be copied.
        You gain 2 life.
        Storm
        """
      And Alice has "Singular Squall" and "Ornithopter" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ornithopter"
      And Alice casts "Singular Squall"
      And Bob applies the effect "Counter target spell." targeting "Singular Squall"
      And the stack resolves
      Then Alice has 20 life

    Scenario: Its triggered ability can be copied all the same
      Given a custom card:
        """
        Singular Herald {W}
        Instant
        This spell can't be copied.
        When you cast this spell, you gain 2 life.
        Draw a card.
        """
      And Alice has "Singular Herald" in hand
      And Alice controls "Strionic Resonator"
      And Alice has unlimited mana
      When Alice casts "Singular Herald"
      And Alice activates and resolves "Strionic Resonator" targeting the triggered ability of "Singular Herald"
      Then Alice has 24 life

    Scenario: A spell that only can't be countered is copied
      Given a custom card:
        """
        Stubborn Tonic {W}
        Instant
        This spell can't be countered.
        You gain 2 life.
        """
      And Alice has "Stubborn Tonic" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Stubborn Tonic"
      And Alice casts and resolves "Twincast" targeting "Stubborn Tonic"
      Then Alice has 24 life

  @cr:608.2c
  Rule: Later instructions count what earlier ones really did

    Scenario: Life that cannot be gained is not counted
      Given Bob controls "Erebos, God of the Dead"
      When Alice applies the effect "You gain 3 life. Target opponent loses life equal to the life you gained this way." targeting Bob
      Then Bob has 20 life

    Scenario: Life that is doubled is counted in full
      Given Alice controls "Boon Reflection"
      When Alice applies the effect "You gain 3 life. Target opponent loses life equal to the life you gained this way." targeting Bob
      Then Bob has 14 life

    Scenario: Putting a counter on counts as done
      Given Alice controls "Grizzly Bears" tapped
      When Alice applies the effect "Put a +1/+1 counter on target creature. If you do, you gain 3 life." targeting "Grizzly Bears"
      Then Alice has 23 life

    Scenario: A shuffle counts as done
      When Alice applies the effect "Shuffle your library. If you do, you gain 3 life."
      Then Alice has 23 life

    Scenario: Revealed cards are counted
      Given Bob has "Forest", "Island" and "Shock" in hand
      When Alice applies the effect "Target player reveals their hand. You gain 1 life for each land card revealed this way." targeting Bob
      Then Alice has 22 life

    Scenario: An indestructible creature is not counted as destroyed
      Given Bob controls "Grizzly Bears" and "Darksteel Myr"
      When Alice applies the effect "Destroy all creatures. You gain 2 life for each creature destroyed this way."
      Then Alice has 22 life

    Scenario: Cards drawn are counted one each
      Given Alice has 5 cards in library
      When Alice applies the effect "Draw three cards. You gain 1 life for each card drawn this way."
      Then Alice has 23 life

    Scenario: A card moved within its library has been put there
      Given the top of Alice's library is "Shock"
      When Alice applies the effect "Put the top card of your library on the bottom of your library. If you do, you gain 3 life."
      Then Alice has 23 life
      And the bottom of Alice's library is "Shock"

    Scenario: One creature is not the two that were asked for
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "Sacrifice two creatures. If you do, you gain 3 life."
      Then Alice has 20 life

    Scenario: Two creatures are
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      When Alice applies the effect "Sacrifice two creatures. If you do, you gain 3 life."
      Then Alice has 23 life

    Scenario: One card is not the two that were asked for
      Given Alice has 1 card in hand
      When Alice applies the effect "Discard two cards. If you do, you gain 3 life."
      Then Alice has 20 life

    Scenario: Each win in a run of flips counts once
      When Alice applies the effect "Flip a coin until you lose a flip. You gain 2 life for each flip you won."
      And Alice wins the flip
      And Alice wins the flip
      And Alice loses the flip
      Then Alice has 24 life

  @cr:608.2e @cr:608.2f
  Rule: What several players do in one step happens at once

    Scenario: Optional sacrifices are seen by a watcher that is one of them
      Given Alice controls "Blood Artist"
      And Bob controls "Grizzly Bears"
      When Alice applies the effect "Each player may sacrifice a creature."
      And Alice chooses yes
      And Bob chooses yes
      Then "Blood Artist" has triggered 2 times

    Scenario: Each player is rewarded for their own sacrifice only
      Given the players are Alice, Bob and Carol
      And Alice controls "Blood Artist"
      And Bob controls "Grizzly Bears"
      And Carol controls "Hill Giant"
      When Alice applies the effect "Each player may sacrifice a creature. Each player who does draws a card."
      And Alice chooses yes
      And Bob chooses no
      And Carol chooses yes
      Then "Blood Artist" has triggered 2 times
      And Alice has 1 card in hand
      And Bob has no cards in hand
      And Carol has 1 card in hand

    Scenario: Only the player with nothing to give up pays in life
      Given the players are Alice, Bob and Carol
      And Bob controls "Grizzly Bears"
      When Alice applies the effect "Each opponent sacrifices a creature. Each opponent who can't loses 3 life."
      Then Bob has 20 life
      And Carol has 17 life

    Scenario: Creatures that the players may put in see each other enter
      Given Alice has "Grizzly Bears" in hand
      And Bob has "Soul Warden" in hand
      When Alice applies the effect "Each player may put a creature card from their hand onto the battlefield."
      And Alice chooses "Grizzly Bears"
      And Bob chooses "Soul Warden"
      And the stack resolves
      Then Bob has 21 life

    Scenario: Sacrifices that depend on a condition are still simultaneous
      Given Alice controls "Blood Artist"
      And Bob controls "Grizzly Bears"
      When Alice applies the effect "Each player sacrifices a creature if they have no cards in hand."
      Then "Blood Artist" has triggered 2 times

    Scenario: Two kinds of permanent from each player go together
      Given Alice controls "Blood Artist" and "Forest"
      And Bob controls "Grizzly Bears" and "Island"
      When Alice applies the effect "Each player loses 1 life, then sacrifices a creature and a land."
      Then "Blood Artist" has triggered 2 times
      And Bob controls no permanents

    Scenario: Each player gains for the cards they milled themselves
      Given Alice has 1 card in library
      When Alice applies the effect "Each player mills three cards, then gains 1 life for each card milled this way."
      Then Alice has 21 life
      And Bob has 23 life

    Scenario: Tokens of two kinds are created in one go
      Given a custom card:
        """
        Tally Bell {1}
        Artifact
        Whenever one or more tokens you control enter, you gain 1 life.
        """
      And Alice controls "Tally Bell"
      When Alice applies the effect "Create a Food token and a Treasure token."
      And the stack resolves
      Then Alice has 21 life
      And Alice controls 2 tokens

  @cr:701.24c @cr:701.24d
  Rule: A library is shuffled once, and it is the owner's

    Scenario: Two of Alice's creatures are one shuffle, and Bob's library gets its own
      Given Alice controls "Ornithopter" and "Memnite"
      And Bob controls "Cosi's Trickster" and "Bonesplitter"
      When Alice applies the effect "Shuffle all artifacts into their owners' libraries."
      Then Bob's library was shuffled
      And "Cosi's Trickster" has triggered 1 time

    Scenario: Alice's library is left alone when only Bob's cards go
      Given Bob controls "Ornithopter" and "Memnite"
      When Alice applies the effect "Shuffle all artifacts into their owners' libraries."
      Then Bob's library was shuffled
      And Alice's library was not shuffled

    Scenario: With nothing to choose, the library is still shuffled
      When Alice applies the effect "Shuffle a card from your hand into your library."
      Then Alice's library was shuffled
      And Bob's library was not shuffled

  @cr:119.5
  Rule: A life total is set by gaining or losing the difference

    Scenario: Setting it to what it is gains nothing
      Given Alice controls "Ajani's Pridemate"
      When Alice applies the effect "Your life total becomes 20."
      Then "Ajani's Pridemate" has not triggered
      When Alice applies the effect "Your life total becomes 21."
      Then "Ajani's Pridemate" has triggered 1 time
      And Alice has 21 life

  @cr:701.12c @cr:119.8
  Rule: Life totals are exchanged only if both players can take the change

    Scenario: The richer player cannot lose life
      Given Alice has 5 life
      And Bob controls "Platinum Emperion"
      When Alice applies the effect "Exchange life totals with target opponent." targeting Bob
      Then Alice has 5 life
      And Bob has 20 life

    Scenario: A ban on gaining does not bind the player who loses
      Given Bob has 5 life
      And Bob controls "Erebos, God of the Dead"
      When Alice applies the effect "Exchange life totals with target opponent." targeting Bob
      Then Alice has 5 life
      And Bob has 20 life

    Scenario: Equal totals are exchanged even under a ban on gaining
      Given Bob controls "Erebos, God of the Dead"
      When Alice applies the effect "Exchange life totals with target opponent. If you do, draw a card." targeting Bob
      Then Alice has 1 card in hand

  @cr:122.5
  Rule: A counter is moved only if it leaves one object and reaches another

    Scenario: Under Solemnity the counter stays and nothing follows
      Given Alice controls "Grizzly Bears" with 2 +1/+1 counters
      And Alice controls "Hill Giant" and "Solemnity"
      When Alice applies the effect "Move a +1/+1 counter from target creature onto another target creature. If you do, you gain 3 life." targeting "Grizzly Bears" and "Hill Giant"
      Then "Grizzly Bears" has 2 +1/+1 counters
      And Alice has 20 life

    Scenario: One of two counters crosses over
      Given Alice controls "Grizzly Bears" with 2 +1/+1 counters
      And Alice controls "Hill Giant"
      When Alice applies the effect "Move a +1/+1 counter from target creature onto another target creature. If you do, you gain 3 life." targeting "Grizzly Bears" and "Hill Giant"
      Then "Grizzly Bears" has 1 +1/+1 counter
      And "Hill Giant" has 1 +1/+1 counter
      And Alice has 23 life

  @cr:122.1
  Rule: The player who removes counters of no stated kind picks each one

    Scenario: Two of three are removed, and the only charge counter cannot be taken twice
      Given Alice controls "Grizzly Bears" with 2 +1/+1 counters
      And "Grizzly Bears" has 1 charge counter
      When Alice applies the effect "Remove two counters from target creature." targeting "Grizzly Bears"
      And Alice chooses the option "charge"
      Then "Grizzly Bears" has 1 +1/+1 counter and 0 charge counters

    Scenario: Both may be of the same kind
      Given Alice controls "Grizzly Bears" with 2 +1/+1 counters
      And "Grizzly Bears" has 2 charge counters
      When Alice applies the effect "Remove two counters from target creature." targeting "Grizzly Bears"
      And Alice chooses the option "charge"
      And Alice chooses the option "charge"
      Then "Grizzly Bears" has 2 +1/+1 counters and 0 charge counters

    Scenario: Removing as many as there are needs no choice
      Given Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And "Grizzly Bears" has 1 charge counter
      When Alice applies the effect "Remove two counters from target creature." targeting "Grizzly Bears"
      Then Alice has no choice to make
      And "Grizzly Bears" has no counters

    Scenario: The creature to remove one from has to have one
      Given Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice controls "Hill Giant"
      When Alice applies the effect "Remove a +1/+1 counter from a creature you control."
      Then "Grizzly Bears" has no counters

  @cr:701.26a
  Rule: The permanent that a player picks to tap is an untapped one

    Scenario: Alice cannot get off by picking the tapped Giant
      Given Alice controls "Grizzly Bears"
      And Alice controls "Hill Giant" tapped
      When Alice applies the effect "Tap a creature you control."
      Then "Grizzly Bears" is tapped

  @cr:701.14
  Rule: A fight takes exactly two creatures

    Scenario: A creature with negative power deals nothing
      Given Alice controls "Grizzly Bears"
      And Bob controls "Craw Wurm"
      When Alice applies the effect "Target creature gets -9/-0 until end of turn." targeting "Craw Wurm"
      And Alice applies the effect "Target creature you control fights target creature you don't control." targeting "Grizzly Bears" and "Craw Wurm"
      Then "Grizzly Bears" has 0 damage
      And "Craw Wurm" has 2 damage

    Scenario: Two targets of one phrase fight each other
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      When Alice applies the effect "Two target creatures fight each other." targeting "Grizzly Bears" and "Hill Giant"
      Then "Grizzly Bears" died
      And "Hill Giant" has 2 damage

    Scenario: When one of the two has gone, the other does not fight itself
      Given a custom card:
        """
        Pit Quarrel {R}
        Instant
        Choose two target creatures. Those creatures fight each other.
        """
      And Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Pit Quarrel" in hand
      And Alice has unlimited mana
      When Alice casts "Pit Quarrel" targeting "Grizzly Bears" and "Hill Giant"
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Hill Giant" is on the battlefield
      And "Hill Giant" has 0 damage

  @cr:708.2b @cr:712.16 @cr:710.4
  Rule: A permanent is turned over only if it can be

    Scenario: A face-down creature is not turned face down again
      Given Bob controls "Grizzly Bears"
      And "Grizzly Bears" is face down
      When Alice applies the effect "Turn target creature face down. If you do, you gain 3 life." targeting "Grizzly Bears"
      Then Alice has 20 life

    Scenario: A face-up creature is
      Given Bob controls "Hill Giant"
      When Alice applies the effect "Turn target creature face down. If you do, you gain 3 life." targeting "Hill Giant"
      Then Alice has 23 life
      And "Hill Giant" is face down and 2/2

    Scenario: Half of a meld pair and a transforming card stay face up
      Given Bob controls "Hanweir Garrison", "Delver of Secrets" and "Hill Giant"
      When Alice applies the effect "Turn all creatures face down."
      Then "Hanweir Garrison" is not face down
      And "Delver of Secrets" is not face down
      And "Hill Giant" is face down

    Scenario: A face-up creature is not turned face up
      Given Bob controls "Hill Giant"
      When Alice applies the effect "Turn target creature face up. If you do, you gain 3 life." targeting "Hill Giant"
      Then Alice has 20 life
      And "Hill Giant" was not revealed

    Scenario: A face-down creature card turns up without being revealed first
      Given Bob controls "Hill Giant"
      And "Hill Giant" is face down
      When Alice applies the effect "Turn target creature face up. If you do, you gain 3 life." targeting "Hill Giant"
      Then Alice has 23 life
      And "Hill Giant" is 3/3

    Scenario: A face-down transforming card does not transform
      Given Alice controls "Delver of Secrets"
      And "Delver of Secrets" is face down
      When Alice applies the effect "Transform all creatures."
      And Alice applies the effect "Turn all creatures face up."
      Then "Delver of Secrets" is 1/1

  @cr:701.27f
  Rule: Only a permanent's own ability is spoiled by its having transformed

    Scenario: Another permanent's ability turns it back
      Given a custom card:
        """
        Turning Crank {1}
        Artifact
        {1}: Transform target creature.
        """
      And Alice controls "Turning Crank" and "Delver of Secrets"
      And Alice has unlimited mana
      When Alice activates "Turning Crank" targeting "Delver of Secrets"
      And Alice applies the effect "Transform all creatures."
      Then "Delver of Secrets" is 3/2
      When the stack resolves
      Then "Delver of Secrets" is 1/1

  @cr:702.95e
  Rule: A pair lasts while both are creatures under the same control

    Scenario: The partner stops being a creature, and the pair does not resume
      Given Alice controls "Mutavault"
      And Alice has unlimited mana
      When Alice activates and resolves the "{1}" ability of "Mutavault"
      And "Wingcrafter" enters under Alice's control
      And the stack resolves
      And Alice chooses yes
      Then "Wingcrafter" has flying
      When the turn ends
      And Alice activates and resolves the "{1}" ability of "Mutavault"
      Then "Wingcrafter" does not have flying
      And "Mutavault" does not have flying

    Scenario: Bob takes both at once, and they are parted
      Given Alice controls "Grizzly Bears"
      When "Wingcrafter" enters under Alice's control
      And the stack resolves
      And Alice chooses yes
      And Bob applies the effect "Gain control of all creatures."
      Then "Wingcrafter" does not have flying
      And "Grizzly Bears" does not have flying

  @cr:702.103f
  Rule: A bestowed Aura that comes loose changes nothing but itself

    Scenario: The other bestowed Aura stays an Aura, and a bonus on the loose one stays too
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Nyxborn Rollicker" and "Nyxborn Wolf" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Nyxborn Rollicker" using bestow targeting "Grizzly Bears"
      And Alice casts and resolves "Nyxborn Wolf" using bestow targeting "Hill Giant"
      And Alice applies the effect "Target permanent gains indestructible until end of turn." targeting "Nyxborn Rollicker"
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      Then "Nyxborn Rollicker" is a creature
      And "Nyxborn Rollicker" has indestructible
      And "Nyxborn Wolf" is not a creature
      And "Hill Giant" is 6/4

    Scenario: A ban on blocking outlasts it
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Bob controls "Craw Wurm"
      And Alice has "Nyxborn Rollicker" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Nyxborn Rollicker" using bestow targeting "Grizzly Bears"
      And Alice applies the effect "Creatures can't block this turn."
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And Alice attacks Bob with "Hill Giant"
      Then Bob cannot block "Hill Giant" with "Craw Wurm"

  @cr:702.131a
  Rule: Ascend on a spell counts ten permanents as it resolves

    Scenario: Nine are too few
      Given Alice controls 9 "Island"
      And Alice has "Secrets of the Golden City" in hand
      When Alice casts and resolves "Secrets of the Golden City"
      Then Alice does not have the city's blessing
      And Alice has 2 cards in hand

    Scenario: Ten are enough
      Given Alice controls 10 "Island"
      And Alice has "Secrets of the Golden City" in hand
      When Alice casts and resolves "Secrets of the Golden City"
      Then Alice has the city's blessing
      And Alice has 3 cards in hand

    Scenario: Ten do nothing for a spell without ascend
      Given Alice controls 10 "Island"
      And Alice has "Divination" in hand
      When Alice casts and resolves "Divination"
      Then Alice does not have the city's blessing

  @cr:610.3
  Rule: What is exiled for a time returns to the zone it came from

    Scenario: A card taken from a hand goes back to the hand
      Given Bob has "Grizzly Bears" in hand
      When "Brain Maggot" enters under Alice's control
      And the stack resolves
      Then "Grizzly Bears" is in exile
      When Alice applies the effect "Destroy all creatures."
      Then "Grizzly Bears" is in Bob's hand

  @cr:615.7
  Rule: A shield of no size is no shield

    Scenario: Preventing the next 0 damage leaves nothing to apply
      Given a custom card:
        """
        Thin Ward {X}
        Instant
        Prevent the next X damage that would be dealt to you this turn.
        """
      And Alice has "Thin Ward" in hand
      And Alice has unlimited mana
      And Bob controls "Prodigal Sorcerer" and "Furnace of Rath"
      When Alice casts and resolves "Thin Ward" with X=0
      And Bob activates and resolves "Prodigal Sorcerer" targeting Alice
      Then Alice has no choice to make
      And Alice has 18 life

  @cr:500.7 @cr:614.10
  Rule: Each skipped turn is counted

    Scenario: Two skips give Bob three turns in a row
      When Alice applies the effect "You skip your next turn."
      And Alice applies the effect "You skip your next turn."
      And the turn ends
      And the turn ends
      And the turn ends
      Then it is Bob's turn
      When the turn ends
      Then it is Alice's turn

  @cr:702.176a @cr:702.190a
  Rule: What follows from an alternative cost does not follow from the mana cost

    Scenario: An Overlord cast in full has no time counters
      Given Alice has "Overlord of the Mistmoors" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Overlord of the Mistmoors"
      Then "Overlord of the Mistmoors" has no counters
      And "Overlord of the Mistmoors" is a creature

    Scenario: A creature with sneak cast in full enters untapped
      Given a custom card:
        """
        Alley Lurker {2}{B}
        Creature — Ninja
        Sneak {B}
        2/2
        """
      And Alice has "Alley Lurker" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Alley Lurker"
      Then "Alley Lurker" is untapped

    Scenario: Sneak is over once combat damage is dealt
      Given a custom card:
        """
        Alley Lurker {2}{B}
        Creature — Ninja
        Sneak {B}
        2/2
        """
      And Alice has "Alley Lurker" in hand
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And combat damage is dealt
      Then Alice cannot cast "Alley Lurker" using sneak

  @cr:702.185a
  Rule: Warp is paid from the hand only

    Scenario: A permission to cast from the graveyard does not bring warp along
      Given Alice has "Bygone Colossus" in graveyard
      And Alice has unlimited mana
      When Alice applies the effect "You may cast target creature card from your graveyard this turn." targeting "Bygone Colossus"
      Then Alice can cast "Bygone Colossus"
      And Alice cannot cast "Bygone Colossus" using warp

  @cr:702.35a
  Rule: Madness lets a card be cast, and does not let a land be played

    Scenario: A land with madness goes to the graveyard
      Given a custom card:
        """
        Fevered Marsh
        Land
        Madness {0}
        """
      And Alice has "Fevered Marsh" in hand
      When Alice applies the effect "Discard a card."
      And the stack resolves
      Then Alice cannot play "Fevered Marsh"
      And "Fevered Marsh" is in Alice's graveyard

  @cr:702.63a @cr:702.62a @cr:310.12b
  Rule: The last counter is the one that triggers, and it triggers once

    Scenario: Vanishing triggers once when both counters go together
      Given Alice controls "Calciderm" with 2 time counters
      When Alice applies the effect "Remove all counters from all creatures."
      Then "Calciderm" has triggered 1 time

    Scenario: A Siege that keeps a defense counter stays where it is
      Given Alice controls "Invasion of Kylem"
      When Alice applies the effect "Remove a defense counter from target battle." targeting "Invasion of Kylem"
      And the stack resolves
      Then "Invasion of Kylem" is on the battlefield
      And "Invasion of Kylem" has not triggered

    Scenario: Two attackers that finish a Siege trigger it once
      Given Alice controls "Invasion of Kylem", "Grizzly Bears" and "Hill Giant"
      When Alice attacks "Invasion of Kylem" with "Grizzly Bears" and "Hill Giant"
      And combat damage is dealt
      Then "Invasion of Kylem" has triggered 1 time

  @cr:702.179d
  Rule: Speed rises once a turn, on its owner's turn, up to four

    Scenario: Two opponents hurt together and then again are one step up
      Given the players are Alice, Bob and Carol
      When "Burnout Bashtronaut" enters under Alice's control
      And Alice applies the effect "Each opponent loses 1 life."
      Then the stack has 1 object
      When the stack resolves
      And Alice applies the effect "Each opponent loses 1 life."
      Then the stack is empty

    Scenario: A player with no speed has no trigger
      When Alice applies the effect "Each opponent loses 1 life."
      Then the stack is empty

    Scenario: Nothing triggers in Bob's turn
      Given it is Bob's turn
      When "Burnout Bashtronaut" enters under Alice's control
      And Alice applies the effect "Each opponent loses 1 life."
      Then the stack is empty

  @cr:728.1
  Rule: Radiation triggers only for a player who has rad counters

    Scenario: Bob's main phase begins quietly while Alice is the one irradiated
      Given Alice has 2 rad counters
      When the game moves to Bob's main phase
      Then the stack is empty
      When the game moves to Alice's main phase
      Then the stack has 1 object

  @cr:702.21a
  Rule: Ward triggers for each spell that targets it

    Scenario: Two copies aimed at it together are taxed one each
      Given a custom card:
        """
        Wary Elk {1}{G}
        Creature — Elk
        Ward {2}
        3/9
        """
      And Bob controls "Wary Elk"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts "Shock" targeting "Wary Elk"
      And Alice applies the effect "Copy target spell twice." targeting "Shock"
      Then "Wary Elk" has triggered 3 times

  @cr:702.130a @cr:702.45a
  Rule: Each attacker's block is its own event

    Scenario: Two blocked attackers with afflict each take their toll
      Given Alice controls 2 "Khenra Eternal"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with 2 "Khenra Eternal"
      And Bob blocks the first "Khenra Eternal" with "Grizzly Bears"; the second "Khenra Eternal" with "Hill Giant"
      And the stack resolves
      Then Bob has 18 life

  @cr:701.23
  Rule: A search takes what it must and may leave the rest

    Scenario: A search of two zones for a named card may come back empty
      Given Alice has "Grizzly Bears" in graveyard
      And the top of Alice's library is "Grizzly Bears"
      When Alice applies the effect "Search your library and/or graveyard for a card named Grizzly Bears, reveal it, and put it into your hand. If you search your library this way, shuffle."
      Then it is possible that Alice has 1 card in hand
      And it is possible that Alice has no cards in hand

    Scenario: A player who can't search libraries still searches a graveyard
      Given a custom card:
        """
        Sealed Archive {2}
        Artifact
        Players can't search libraries.
        """
      And Bob controls "Sealed Archive"
      And Alice has "Hill Giant" in graveyard
      And the top of Alice's library is "Grizzly Bears"
      When Alice applies the effect "Search your library and graveyard for a creature card and put it into your hand. Then shuffle."
      Then Alice cannot choose "Grizzly Bears"
      When Alice chooses "Hill Giant"
      Then "Hill Giant" is in Alice's hand

    Scenario: Searching a graveyard is not searching a library
      Given Bob controls "Ob Nixilis, Unshackled"
      And Alice has "Hill Giant" in graveyard
      When Alice applies the effect "Search your graveyard for a creature card and put it into your hand."
      And the stack resolves
      Then Alice has 20 life
      And "Hill Giant" is in Alice's hand

  @cr:201.4a @cr:201.4b
  Rule: A chosen name has to fit the description

    Scenario: Nevermore takes one half of a split card, and no land
      Given Bob has "Fire // Ice" and "Forest" in hand
      When "Nevermore" enters under Alice's control
      Then Alice cannot choose the name "Forest"
      And Alice cannot choose the name "Fire // Ice"
      And Alice can choose the name "Ice"
      And Alice can choose the name "Blank Card"

  @cr:406.4
  Rule: A pile of unseen cards gives up as many as are chosen from it

    Scenario: Both cards of the only pile are taken
      Given the top of Alice's library is "Shock", "Forest"
      When Alice applies the effect "Exile the top two cards of your library face down."
      And Alice applies the effect "Put two cards you own from exile into your hand."
      Then Alice has "Shock" and "Forest" in hand

    Scenario: From the only pile, Alice may take one card or none
      Given the top of Alice's library is "Shock", "Forest"
      When Alice applies the effect "Exile the top two cards of your library face down."
      And Alice applies the effect "Put up to one card you own from exile into your hand."
      Then it is possible that "Shock" is in Alice's hand
      And it is possible that "Forest" is in Alice's hand
      And it is possible that Alice has no cards in hand

    Scenario: A face-up card can be picked beside a pile
      Given the top of Alice's library is "Shock", "Forest"
      And Alice has "Island" in exile
      When Alice applies the effect "Exile the top two cards of your library face down."
      And Alice applies the effect "Put a card you own from exile into your hand."
      And Alice chooses "Island"
      Then "Island" is in Alice's hand

  @cr:724.1b
  Rule: An ability that ends the turn is gone before it finishes

    Scenario: The Sundial's ability takes a spell with it and leaves nothing behind
      Given Alice controls "Sundial of the Infinite"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts "Shock" targeting Bob
      And Alice activates "Sundial of the Infinite"
      And the top of the stack resolves
      Then "Shock" is in exile
      And the stack is empty
      And "Sundial of the Infinite" is on the battlefield

  @cr:115.7e
  Rule: Only the final set of new targets is judged

    Scenario: The copy cannot move its first target onto its "another" target
      Given a custom card:
        """
        Quiet Handover {U}
        Instant
        Tap target creature. Untap another target creature.
        """
      And Bob controls "Grizzly Bears", "Hill Giant" and "Craw Wurm"
      And Alice has "Quiet Handover" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Quiet Handover" targeting "Grizzly Bears" and "Hill Giant"
      And Alice casts "Twincast" targeting "Quiet Handover"
      And the top of the stack resolves
      Then Alice cannot change the targets to "Hill Giant" and "Hill Giant"
      And Alice cannot change the targets to "Grizzly Bears" and "Grizzly Bears"
      And Alice can change the targets to "Hill Giant" and "Grizzly Bears"

  @cr:730.3c
  Rule: A choice of one card in a graveyard takes that card alone

    Scenario: One of two cards that were added is picked
      Given Alice controls "Grizzly Bears"
      And Alice has "Vulpikeet" and "Glowstone Recluse" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Vulpikeet" using mutate targeting "Grizzly Bears"
      And Alice casts and resolves "Glowstone Recluse" using mutate targeting "Grizzly Bears"
      And Alice applies the effect "Destroy all creatures, then return a creature card from your graveyard to your hand."
      And Alice chooses "Vulpikeet"
      Then "Vulpikeet" is in Alice's hand
      And "Glowstone Recluse" is in Alice's graveyard
      And "Grizzly Bears" is in Alice's graveyard

  @cr:702.89a
  Rule: Umbra armor removes damage from a source with deathtouch too

    Scenario: The Bears outlive the Rats' bite
      Given Alice controls "Grizzly Bears"
      And Alice controls "Hyena Umbra" attached to "Grizzly Bears"
      And Bob controls "Typhoid Rats"
      When Alice applies the effect "Target creature you control fights target creature you don't control." targeting "Grizzly Bears" and "Typhoid Rats"
      Then "Grizzly Bears" is on the battlefield
      And "Grizzly Bears" has 0 damage
      And "Hyena Umbra" is in Alice's graveyard

  @cr:500.10a
  Rule: A player gets extra steps only in their own turn

    Scenario: Bob's upkeep is not repeated for Alice
      Given a custom card:
        """
        Slow Dawn {2}
        Enchantment
        At the beginning of each opponent's upkeep, you get an additional upkeep step after this step.
        """
      And Alice controls "Slow Dawn"
      When the game moves to Bob's draw step
      Then "Slow Dawn" has triggered 1 time

  @cr:710.4
  Rule: A flipped permanent does not flip again

    Scenario: The second flip earns nothing
      Given Alice controls "Akki Lavarunner"
      When Alice applies the effect "Flip target creature. If you do, you gain 3 life." targeting "Akki Lavarunner"
      And Alice applies the effect "Flip target creature. If you do, you gain 3 life." targeting "Akki Lavarunner"
      Then Alice has 23 life

  @cr:611.2c
  Rule: An effect on a group is fixed if it changes characteristics, and open if it changes only rules

    Scenario: A bonus is not given to a latecomer
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "Creatures you control get +1/+0 until end of turn and can't be blocked this turn."
      And "Hill Giant" enters under Alice's control
      Then "Grizzly Bears" is 3/2
      And "Hill Giant" is 3/3

    Scenario: A ban on blocking reaches a latecomer
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "Creatures your opponents control can't block this turn."
      And "Hill Giant" enters under Bob's control
      And Alice attacks Bob with "Grizzly Bears"
      Then Bob cannot block "Grizzly Bears" with "Hill Giant"

  @cr:502.3
  Rule: An effect that lasts for a next untap step ends for each permanent at its own

    Scenario: Each player's creature misses one untap step and keeps its other effects
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Frost Breath" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Target creature gains flying." targeting "Hill Giant"
      And Alice casts and resolves "Frost Breath" targeting "Grizzly Bears" and "Hill Giant"
      And the turn ends
      Then "Hill Giant" is tapped
      And "Hill Giant" has flying
      When the turn ends
      Then "Grizzly Bears" is tapped
      When the turn ends
      Then "Hill Giant" is untapped
      When the turn ends
      Then "Grizzly Bears" is untapped

  @cr:715.3d
  Rule: Only a spell cast as an Adventure is exiled as it resolves

    Scenario: The creature half is an ordinary permanent
      Given Alice has "Bonecrusher Giant" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Bonecrusher Giant"
      Then Alice cannot cast "Bonecrusher Giant"
      When Alice applies the effect "Exile all creatures."
      Then Alice cannot cast "Bonecrusher Giant"

    Scenario: The second half of a split card goes to the graveyard
      Given Alice has "Fire // Ice" in hand
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts and resolves "Ice" targeting "Grizzly Bears"
      Then "Fire // Ice" is in Alice's graveyard

    Scenario: An Adventure that returns itself to hand is on no adventure
      Given Alice has "Bonecrusher Giant" in hand
      And Alice has unlimited mana
      When Alice casts "Stomp" targeting Bob
      And Bob applies the effect "Counter target spell." targeting "Stomp"
      Then "Bonecrusher Giant" is in Alice's graveyard
      And Alice cannot cast "Bonecrusher Giant"

  @cr:101.4 @cr:118.12a
  Rule: Payments that several players decide on are made together

    Scenario: Alice's Blood Artist, given up first, sees Bob's payment
      Given Alice controls "Blood Artist"
      And Bob controls "Grizzly Bears"
      When Alice applies the effect "Each player loses 5 life unless they sacrifice a creature."
      And Alice pays
      And Bob pays
      Then "Blood Artist" has triggered 2 times

    Scenario: One land does not ransom two creatures
      Given Bob controls "Grizzly Bears", "Hill Giant" and "Forest"
      When Alice applies the effect "For each creature, its controller sacrifices it unless they sacrifice a land."
      And Bob pays
      Then Bob controls 1 creature
      And Bob controls no lands

    Scenario: Two lands do
      Given Bob controls "Grizzly Bears", "Hill Giant", "Forest" and "Island"
      When Alice applies the effect "For each creature, its controller sacrifices it unless they sacrifice a land."
      And Bob pays
      And Bob sacrifices "Forest"
      And Bob pays
      Then Bob controls 2 creatures
      And Bob controls no lands

    Scenario: The active player decides first, though Bob's creature is older
      Given Bob controls "Hill Giant"
      And Alice controls "Grizzly Bears" and "Blood Artist"
      When Alice applies the effect "For each creature, its controller sacrifices it unless they pay 2 life."
      And Alice pays
      And Alice declines
      And Bob declines
      Then "Blood Artist" has triggered 2 times
      And "Grizzly Bears" is on the battlefield

  @cr:608.2e
  Rule: In a step that several players share, each has their own result

    Scenario: Each player draws for the life they lost themselves
      Given Alice controls "Platinum Emperion"
      When Alice applies the effect "Each player loses 2 life, then draws cards equal to the life they lost this way."
      Then Alice has no cards in hand
      And Bob has 2 cards in hand

    Scenario: Each player is repaid for the creatures they returned
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant" and "Gray Ogre"
      When Alice applies the effect "Each player returns all creatures they control to their owners' hands, then gains 1 life for each creature returned this way."
      Then Alice has 21 life
      And Bob has 22 life

    Scenario: Each player's own choice of two options decides what follows
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears"
      And Bob has 1 card in hand
      When Alice applies the effect "Each player may sacrifice a creature or discard a card. Each player who doesn't loses 4 life."
      And Alice chooses yes
      And Bob chooses no
      Then Alice has 20 life
      And Bob has 16 life
      And Carol has 16 life

    Scenario: Tokens for each player enter together
      Given Alice has 1 card in hand
      And a custom card:
        """
        Gate Counter {1}
        Artifact
        Whenever one or more creatures enter, you gain 1 life.
        """
      And Alice controls "Gate Counter"
      When Alice applies the effect "Each player draws a card, then creates a 1/1 white Soldier creature token."
      And the stack resolves
      Then Alice has 21 life

  @cr:805.6
  Rule: Teammates pick an order only where it can matter

    Scenario: A scry, a search and a plain draw need no order
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Carol's library is empty
      And Dave's library is empty
      When Alice applies the effect "Each opponent scries 1."
      Then Carol has no choice to make
      When Alice applies the effect "Each opponent searches their library for a land card, puts it onto the battlefield, then shuffles."
      Then Carol has no choice to make

    Scenario: An optional draw needs no order
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      When Alice applies the effect "Each opponent may draw a card."
      And Carol chooses yes
      And Dave chooses no
      Then Carol has 1 card in hand
      And Dave has no cards in hand

  @cr:605.1a
  Rule: An ability that may add mana in one of its options is a mana ability

    Scenario: It does not use the stack
      Given a custom card:
        """
        Twofold Spring {2}
        Artifact
        {T}: Add {G} or gain 1 life.
        """
      And Alice controls "Twofold Spring"
      When Alice activates "Twofold Spring"
      And Alice chooses the option "add"
      Then the stack is empty
      And Alice's mana pool is {G}

  @cr:400.8
  Rule: A card that is exiled again is a new object

    Scenario: Banishing Light loses track of its prisoner
      Given Bob controls "Grizzly Bears"
      When "Banishing Light" enters under Alice's control
      And the stack resolves
      And Alice applies the effect "Exile target face-up exiled card." targeting "Grizzly Bears"
      And Alice applies the effect "Destroy all enchantments."
      Then "Grizzly Bears" is in exile

  @cr:120.4a
  Rule: Excess damage is taken out of the damage to the creature

    Scenario: An indestructible creature is marked with lethal damage only
      Given Bob controls "Darksteel Myr"
      And Alice has "Flame Spill" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Flame Spill" targeting "Darksteel Myr"
      Then "Darksteel Myr" has 1 damage
      And Bob has 17 life

  @cr:609.7a
  Rule: The source of an ability on the stack can be chosen after it has left

    Scenario: A red source that was sacrificed
      Given Alice controls "Circle of Protection: Red"
      And Bob controls "Mogg Fanatic" and "Hill Giant"
      And Alice has unlimited mana
      When Bob activates "Mogg Fanatic" targeting Alice
      And Alice activates "Circle of Protection: Red"
      And the top of the stack resolves
      And Alice chooses "Mogg Fanatic"
      And the stack resolves
      Then Alice has 20 life
      And "Mogg Fanatic" is in Bob's graveyard

  @cr:702.179d
  Rule: Speed stops at four

    Scenario: The fourth turn's hit triggers nothing
      When "Burnout Bashtronaut" enters under Alice's control
      And Alice applies the effect "Each opponent loses 1 life."
      And the game moves to Alice's next upkeep
      And Alice applies the effect "Each opponent loses 1 life."
      And the game moves to Alice's next upkeep
      And Alice applies the effect "Each opponent loses 1 life."
      Then the stack has 1 object
      When the game moves to Alice's next upkeep
      And Alice applies the effect "Each opponent loses 1 life."
      Then the stack is empty
      And "Burnout Bashtronaut" has double strike

  @cr:614.1a
  Rule: A permission can bring an exile with it

    Scenario: A spell cast through Kess is exiled
      Given Alice controls "Kess, Dissident Mage"
      And Alice has "Shock" in graveyard
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      Then "Shock" is in exile

  @cr:310.12b
  Rule: A defeated Siege is cast for nothing, on its back face

    Scenario: No mana is needed
      Given Alice controls "Invasion of Kylem"
      When Alice applies the effect "Remove all counters from target battle." targeting "Invasion of Kylem"
      And the top of the stack resolves
      And Alice chooses yes
      And the stack resolves
      Then Alice controls 2 Warrior tokens

  @cr:702.94a
  Rule: Miracle does not let a land be played

    Scenario: The revealed land stays in hand
      Given a custom card:
        """
        Sudden Meadow
        Land
        Miracle {0}
        """
      And the top of Alice's library is "Sudden Meadow"
      When Alice applies the effect "Draw a card."
      And Alice chooses yes
      And the stack resolves
      Then "Sudden Meadow" is in Alice's hand

  @cr:702.62a
  Rule: The last time counter casts a suspended card once, and only from exile

    Scenario: Four counters removed together trigger once
      Given Alice has "Ancestral Vision" in hand
      And Alice has unlimited mana
      When Alice suspends "Ancestral Vision"
      And Alice applies the effect "Remove four time counters from target card in exile." targeting "Ancestral Vision"
      Then the stack has 1 object

  @cr:603.7d
  Rule: A delayed trigger is carried out by the controller of what made it

    Scenario: Alice draws, though the sentence before was about Bob
      When Alice applies the effect "Target opponent mills a card. Draw a card at the beginning of the next end step." targeting Bob
      And the game moves to the end step
      And the stack resolves
      Then Alice has 1 card in hand
      And Bob has no cards in hand

  @cr:800.4g
  Rule: Another opponent chooses for one who has left

    Scenario: With two opponents left, Alice picks one of them and not herself
      Given a custom card:
        """
        Hollow Bargain {1}
        Enchantment
        At the beginning of each player's end step, that player chooses a creature. Destroy that creature.
        """
      And the players are Alice, Bob, Carol and Dave
      And it is Bob's turn
      And Alice controls "Hollow Bargain", "Grizzly Bears" and "Hill Giant"
      When the game moves to the end step
      And Bob concedes
      And the stack resolves
      Then Alice must choose from Carol and Dave

  @cr:707.10 @cr:702.103c
  Rule: A copy is changed only by the costs that were paid for the original

    Scenario: The copy of a Rollicker that was not bestowed is a creature spell
      Given Alice has "Nyxborn Rollicker" and "Double Major" in hand
      And Alice has unlimited mana
      When Alice casts "Nyxborn Rollicker"
      And Alice casts "Double Major" targeting "Nyxborn Rollicker"
      And the top of the stack resolves
      Then the copy of "Nyxborn Rollicker" is a creature
      When the stack resolves
      Then Alice controls 2 creatures

  @cr:608.2d
  Rule: A card that has moved on cannot be chosen

    Scenario: Of two cards, the one that is still in exile comes to hand
      Given the top of Alice's library is "Shock", "Forest"
      When Alice applies the effect "Exile the top two cards of your library. At the beginning of the next end step, put one of those cards into your hand."
      And Alice applies the effect "Put target face-up exiled card into its owner's graveyard." targeting "Shock"
      And the game moves to the end step
      And the stack resolves
      Then "Forest" is in Alice's hand

  @cr:400.7j
  Rule: A spell that an effect puts onto the battlefield is found as the permanent

    Scenario: Its power is read with the anthem
      Given Alice controls "Glorious Anthem"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And Alice applies the effect "Put target creature spell onto the battlefield under your control. You gain life equal to that creature's power." targeting "Grizzly Bears"
      Then Alice has 23 life

    Scenario: It is counted as the Elf that it has become
      Given Alice controls "Conspiracy" with the type Elf chosen
      And it is Bob's turn
      And Bob has "Grizzly Bears" in hand
      And Bob has unlimited mana
      When Bob casts "Grizzly Bears"
      And Alice applies the effect "Put target creature spell onto the battlefield under your control. You gain 1 life for each Elf put onto the battlefield this way." targeting "Grizzly Bears"
      Then Alice has 21 life

  @cr:608.2d
  Rule: A choice among earlier objects is among those that are still there

    Scenario: Of two creatures, the one that has not phased out is exiled
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      When Alice applies the effect "Tap two target creatures. When you do, exile one of them." targeting "Grizzly Bears" and "Hill Giant"
      And Alice applies the effect "Target creature phases out." targeting "Grizzly Bears"
      And the stack resolves
      Then "Hill Giant" is in exile

    Scenario: Of two milled cards, the one that is still in the graveyard is taken
      Given the top of Alice's library is "Shock", "Forest"
      When Alice applies the effect "Mill two cards. When you do, put one of those cards into your hand."
      And Alice applies the effect "Exile target card from a graveyard." targeting "Shock"
      And the stack resolves
      Then "Forest" is in Alice's hand

    Scenario: Of two cards looked at, the one that went to hand is not offered again
      Given the top of Alice's library is "Shock", "Forest", "Island"
      When Alice applies the effect "Look at the top three cards of your library. Put one of them into your hand, one on top of your library, and one on the bottom of your library."
      And Alice chooses "Shock"
      Then Alice must choose from "Forest" and "Island"
