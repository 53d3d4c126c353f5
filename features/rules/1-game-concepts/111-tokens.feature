Feature: Tokens

  @cr:111.1 @cr:111.2
  Rule: A token is owned and first controlled by the player who creates it

    Scenario: Hunted Troll's Faeries are Bob's own
      Given Alice has "Hunted Troll" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Hunted Troll"
      Then Bob controls 4 Faerie tokens
      And each "Faerie" token is on the battlefield and owned by Bob

  @cr:111.1
  Rule: Tokens that one effect makes in different ways keep their own ways

    Scenario: Only the Treasure is tapped
      When Alice applies the effect "Create a tapped Treasure token and a Food token."
      Then the "Treasure" token is tapped
      And the "Food" token is untapped

  @cr:111.2
  Rule: Each player owns and controls the tokens that they create

    Scenario: Both players get one
      When Alice applies the effect "Each player creates a Treasure token."
      Then Alice controls 1 Treasure token
      And Bob controls 1 Treasure token

  @cr:111.3
  Rule: A token has just what its maker gave it

    @example:111.3:1
    Scenario: Jade Mage's Saproling has no cost, supertype or ability
      Given Alice controls "Jade Mage"
      And Alice has unlimited mana
      When Alice activates and resolves "Jade Mage"
      Then the "Saproling" token is 1/1 and green
      And the "Saproling" token has no abilities, mana value 0 and the type line "Creature — Saproling"

    Scenario: What it was given can be copied
      Given Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Create a 4/4 white Angel creature token with flying."
      And Alice casts and resolves "Clone"
      And Alice copies the "Angel" token
      Then "Clone" is 4/4 and white
      And "Clone" has flying

  @cr:111.4
  Rule: An unnamed token is named for its subtypes

    @example:111.4:1
    Scenario: Dwarven Reinforcements makes Dwarf Berserker Tokens
      Given Alice has "Dwarven Reinforcements" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Dwarven Reinforcements"
      Then Alice controls 2 Dwarf Berserker creatures named "Dwarf Berserker Token"

    @cr:111.9 @example:111.4:2
    Scenario: Minsc's Hamster is simply Boo
      Given Alice has "Minsc, Beloved Ranger" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Minsc, Beloved Ranger"
      Then Alice controls 1 legendary Hamster creature named "Boo"
      And Alice controls no creatures named "Hamster Token"

    @example:111.4:3
    Scenario: A token copy has the name of what it copies
      Given Alice controls "Doomed Dissenter"
      And Alice has "Spitting Image" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spitting Image" targeting "Doomed Dissenter"
      Then Alice controls 2 creatures named "Doomed Dissenter"
      And Alice controls no creatures named "Human Token"

    Scenario: A new subtype does not rename it
      Given Alice controls 1 1/1 white Soldier creature token called "recruit"
      And Alice has "Turn to Frog" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Turn to Frog" targeting "recruit"
      Then "recruit" is a Frog
      And "recruit" is named "Soldier Token"

  @cr:111.5
  Rule: A token that could not enter is never created

    Scenario: A copy of an instant card is not made
      Given Alice has "Lightning Bolt" in graveyard
      And a custom card:
        """
        Echo Chamber Rite {U}
        Sorcery
        Create a token that's a copy of target card in your graveyard. You gain 1 life.
        """
      And Alice has "Echo Chamber Rite" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Echo Chamber Rite" targeting "Lightning Bolt"
      Then Alice has 21 life
      And Alice controls no tokens

    Scenario: A ban on lands entering stops a land token
      Given a custom card:
        """
        Barren Decree {B}
        Enchantment
        Lands can't enter the battlefield.
        """
      And Alice controls "Barren Decree" and "Forest"
      When Alice applies the effect "Create a token that's a copy of target land. You gain 1 life." targeting "Forest"
      Then Alice has 21 life
      And Alice controls 1 land

  @cr:111.6
  Rule: Tokens are affected like any other permanent

    Scenario: An anthem pumps new Soldiers
      Given Alice controls "Glorious Anthem"
      And Alice has "Raise the Alarm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Raise the Alarm"
      Then Alice controls 2 2/2 Soldier tokens

  @cr:111.7
  Rule: A token off the battlefield vanishes, after triggering whatever it triggers

    Scenario: Blood Artist sees the token die
      Given Alice controls "Blood Artist"
      And Alice controls 1 1/1 white Soldier creature token
      And Alice has "Murder" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Murder" targeting the "Soldier" token
      And Alice targets Bob
      Then Bob has 19 life
      And the "Soldier" token no longer exists
      And Alice has 1 card in graveyard

  @cr:111.8
  Rule: A token that has left cannot come back

    Scenario: Cloudshift loses a token for good
      Given Alice controls 1 1/1 white Soldier creature token
      And Alice controls "Soul Warden"
      And Alice has "Cloudshift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cloudshift" targeting the "Soldier" token
      Then the "Soldier" token no longer exists
      And "Soul Warden" has not triggered

  @cr:111.10
  Rule: An effect may alter a predefined token

    Scenario: A Treasure can be made tapped
      When Alice applies the effect "Create a tapped Treasure token."
      Then Alice controls 1 tapped Treasure artifact token

  @cr:111.10a
  Rule: Treasure taps and is sacrificed for any color

    Scenario: A Treasure makes blue mana
      When Alice applies the effect "Create a Treasure token."
      And Alice taps the "Treasure" token for {U}
      Then Alice's mana pool is {U}
      And Alice controls no artifacts

  @cr:111.10b
  Rule: Food is eaten for three life

    Scenario: Two mana buys the meal
      Given Alice's mana pool is {C}{C}
      When Alice applies the effect "Create a Food token."
      And Alice activates and resolves the "Food" token
      Then Alice has 23 life
      And Alice's mana pool is empty
      And Alice controls no artifacts

  @cr:111.10c
  Rule: Gold makes mana without tapping

    Scenario: A tapped Gold still pays out
      When Alice applies the effect "Create a tapped Gold token."
      And Alice activates the "Gold" token
      And Alice chooses red
      Then Alice's mana pool is {R}
      And Alice controls no artifacts

  @cr:111.10d
  Rule: A Walker is a Zombie with its own name

    Scenario: It is a black two-power Zombie
      When Alice applies the effect "Create a Walker token."
      Then Alice controls 1 2/2 black Zombie creature token named "Walker"

  @cr:111.10e
  Rule: A Shard is an enchantment that scries and then draws

    Scenario: The scried card is skipped
      Given the top of Alice's library is "Forest", "Island"
      And Alice's mana pool is {C}{C}
      When Alice applies the effect "Create a Shard token."
      Then Alice controls 1 Shard enchantment token
      When Alice activates and resolves the "Shard" token
      And Alice keeps nothing on top
      Then "Island" is in Alice's hand
      And Alice controls no enchantments

  @cr:111.10f
  Rule: A Clue draws a card and need not tap

    Scenario: A tapped Clue is cracked
      Given Alice's mana pool is {C}{C}
      When Alice applies the effect "Create a tapped Clue token."
      And Alice activates and resolves the "Clue" token
      Then Alice has 1 card in hand
      And Alice's mana pool is empty
      And Alice controls no artifacts

  @cr:111.10g
  Rule: Blood trades one card for another

    Scenario: The discard is a cost
      Given Alice has "Forest" in hand
      And Alice's mana pool is {C}
      When Alice applies the effect "Create a Blood token."
      And Alice activates the "Blood" token discarding "Forest"
      Then "Forest" is in Alice's graveyard
      And Alice has no cards in hand
      When the stack resolves
      Then Alice has 1 card in hand

  @cr:111.10h
  Rule: Powerstone mana is no use for nonartifact spells

    Scenario: It helps cast Mind Stone but does not help with Bears
      Given Alice controls "Forest"
      And Alice has "Grizzly Bears" and "Mind Stone" in hand
      When Alice applies the effect "Create a Powerstone token."
      And Alice taps the "Powerstone" token for mana
      Then Alice cannot cast "Grizzly Bears" for lack of mana
      And Alice can cast "Mind Stone"

  @cr:111.10i
  Rule: An Incubator transforms into a Phyrexian

    @pending
    Scenario: Two mana hatches it
      Given Alice's mana pool is {C}{C}
      When Alice applies the effect "Incubate 3."
      Then Alice controls no creatures
      When Alice activates and resolves the "Incubator" token
      Then Alice controls 1 3/3 Phyrexian artifact creature named "Phyrexian Token"

  @cr:111.10j
  Rule: The Cursed Role shrinks its bearer

    Scenario: Craw Wurm becomes 1/1
      Given Bob controls "Craw Wurm"
      When Alice applies the effect "Create a Cursed Role token attached to target creature." targeting "Craw Wurm"
      Then "Craw Wurm" is 1/1
      And Alice controls 1 Aura Role token named "Cursed"

  @cr:111.10k
  Rule: The Monster Role adds size and trample

    Scenario: The Bears become a 3/3 trampler
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "Create a Monster Role token attached to target creature." targeting "Grizzly Bears"
      Then "Grizzly Bears" is 3/3
      And "Grizzly Bears" has trample

  @cr:111.10m
  Rule: The Royal Role adds size and ward

    Scenario: An unpaid Bolt is countered
      Given Alice controls "Grizzly Bears"
      And Bob has "Lightning Bolt" in hand
      And Bob has unlimited mana
      When Alice applies the effect "Create a Royal Role token attached to target creature." targeting "Grizzly Bears"
      And Bob casts and resolves "Lightning Bolt" targeting "Grizzly Bears"
      And Bob declines
      Then "Lightning Bolt" was countered
      And "Grizzly Bears" is 3/3

  @cr:111.10n
  Rule: The Sorcerer Role adds size and a scry on attack

    Scenario: The attacker scries a Forest away
      Given Alice controls "Grizzly Bears"
      And the top of Alice's library is "Forest"
      When Alice applies the effect "Create a Sorcerer Role token attached to target creature." targeting "Grizzly Bears"
      And Alice attacks Bob with "Grizzly Bears"
      And the stack resolves
      And Alice keeps nothing on top
      Then "Grizzly Bears" is 3/3
      And the bottom of Alice's library is "Forest"

  @cr:111.10p
  Rule: The Virtuous Role counts your enchantments

    Scenario: It counts itself and Exploration
      Given Alice controls "Grizzly Bears" and "Exploration"
      When Alice applies the effect "Create a Virtuous Role token attached to target creature." targeting "Grizzly Bears"
      Then "Grizzly Bears" is 4/4

  @cr:111.10q
  Rule: The Wicked Role adds size and stings when it goes

    Scenario: Bob loses a life as the Role follows its creature
      Given Alice controls "Grizzly Bears"
      And Alice has "Murder" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Create a Wicked Role token attached to target creature." targeting "Grizzly Bears"
      Then "Grizzly Bears" is 3/3
      When Alice casts and resolves "Murder" targeting "Grizzly Bears"
      Then Bob has 19 life

  @cr:111.10r
  Rule: The Young Hero Role grows a small attacker

    Scenario: The Bears get a counter
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "Create a Young Hero Role token attached to target creature." targeting "Grizzly Bears"
      And Alice attacks Bob with "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" has 1 +1/+1 counter

    Scenario: Craw Wurm is too tough
      Given Alice controls "Craw Wurm"
      When Alice applies the effect "Create a Young Hero Role token attached to target creature." targeting "Craw Wurm"
      And Alice attacks Bob with "Craw Wurm"
      And combat damage is dealt
      Then Bob has 14 life
      And "Craw Wurm" has no counters

  @cr:111.10s
  Rule: A Map makes a creature explore

    Scenario: The explorer finds a Forest
      Given Alice controls "Grizzly Bears"
      And the top of Alice's library is "Forest"
      And Alice's mana pool is {C}
      When Alice applies the effect "Create a Map token."
      And Alice activates and resolves the "Map" token targeting "Grizzly Bears"
      Then "Forest" is in Alice's hand
      And Alice controls no artifacts

  @cr:111.10t
  Rule: Junk exiles the top card for play this turn

    Scenario: The exiled Forest is played
      Given the top of Alice's library is "Forest"
      When Alice applies the effect "Create a Junk token."
      And Alice activates and resolves the "Junk" token
      Then "Forest" is in exile
      When Alice plays "Forest"
      Then "Forest" is on the battlefield

  @cr:111.10u
  Rule: A Lander fetches a tapped basic land

    Scenario: It finds a Forest
      Given the top of Alice's library is "Forest"
      And Alice's mana pool is {C}{C}
      When Alice applies the effect "Create a Lander token."
      And Alice activates and resolves the "Lander" token
      And Alice chooses "Forest"
      Then "Forest" is on the battlefield and tapped
      And Alice's library was shuffled

  @cr:111.10v
  Rule: A Mutagen gives a counter

    Scenario: The Bears grow
      Given Alice controls "Grizzly Bears"
      And Alice's mana pool is {C}
      When Alice applies the effect "Create a Mutagen token."
      And Alice activates and resolves the "Mutagen" token targeting "Grizzly Bears"
      Then "Grizzly Bears" has 1 +1/+1 counter
      And Alice controls no artifacts

  @cr:111.10w
  Rule: Vibranium is an indestructible source of restricted mana

    Scenario: It survives destruction and pays only toward the artifact
      Given Alice controls "Forest"
      And Alice has "Grizzly Bears" and "Mind Stone" in hand
      When Alice applies the effect "Create a Vibranium token."
      And Alice applies the effect "Destroy all artifacts."
      And Alice taps the "Vibranium" token for mana
      Then Alice cannot cast "Grizzly Bears" for lack of mana
      And Alice can cast "Mind Stone"

  @cr:111.11
  Rule: A token given only a card's name is built from that card

    @example:111.11:1
    @pending
    Scenario: Disa makes a working Tarmogoyf
      Given Alice controls "Disa the Restless"
      And Bob has "Forest" and "Lightning Bolt" in graveyard
      When Alice attacks Bob with "Disa the Restless"
      And combat damage is dealt
      And the stack resolves
      Then the "Tarmogoyf" token is 2/3 and green
      And the "Tarmogoyf" token has mana cost {1}{G}

  @cr:111.12
  Rule: There is no token copy of nothing

    @example:111.12:1
    Scenario: An empty Mimic Vat makes nothing
      Given Alice controls "Mimic Vat"
      And Alice has unlimited mana
      When Alice activates and resolves "Mimic Vat"
      Then "Mimic Vat" is tapped
      And Alice controls no tokens

  @cr:111.13
  Rule: A copied permanent spell becomes a token without being created

    Scenario: Parallel Lives does not double it
      Given Alice controls "Parallel Lives"
      And Alice has "Grizzly Bears" and "Double Major" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And Alice casts and resolves "Double Major" targeting "Grizzly Bears"
      Then Alice controls 1 token
      And the "Grizzly Bears" token is 2/2
