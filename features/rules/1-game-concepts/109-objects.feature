Feature: Objects

  @cr:109.2
  Rule: A bare type word means a permanent

    Scenario: Murder cannot reach a creature card or a creature spell
      Given Bob has "Hill Giant" in graveyard
      And Alice has "Grizzly Bears" in hand
      And Bob has "Murder" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grizzly Bears"
      Then Bob cannot cast "Murder" targeting "Grizzly Bears"
      And Bob cannot cast "Murder" targeting "Hill Giant"
      When the stack resolves
      Then Bob can cast "Murder" targeting "Grizzly Bears"

  @cr:109.2
  Rule: A description picks out the objects that fit all of it and no others

    Scenario: Only the creature that attacks Alice is affected
      Given the players are Bob, Alice and Carol
      And Bob controls "Serra Angel" and "Hill Giant"
      When Bob attacks Alice with "Serra Angel"; Carol with "Hill Giant"
      And Alice applies the effect "Destroy each creature that's attacking you."
      Then "Serra Angel" died
      And "Hill Giant" is attacking

    Scenario: Only the creature that blocks the named attacker is affected
      Given Alice controls "Grizzly Bears" and "Gray Ogre"
      And Bob controls "Hill Giant" and "Craw Wurm"
      When Alice attacks Bob with "Grizzly Bears" and "Gray Ogre"
      And Bob blocks "Grizzly Bears" with "Hill Giant"; "Gray Ogre" with "Craw Wurm"
      And Alice applies the effect "Destroy all creatures blocking target creature." targeting "Grizzly Bears"
      Then "Hill Giant" died
      And "Craw Wurm" is blocking

    Scenario: Only the attacker that the named creature blocks is affected
      Given Alice controls "Grizzly Bears" and "Gray Ogre"
      And Bob controls "Hill Giant" and "Craw Wurm"
      When Alice attacks Bob with "Grizzly Bears" and "Gray Ogre"
      And Bob blocks "Grizzly Bears" with "Hill Giant"; "Gray Ogre" with "Craw Wurm"
      And Bob applies the effect "Destroy all creatures blocked by target creature." targeting "Hill Giant"
      Then "Grizzly Bears" died
      And "Gray Ogre" is attacking

    Scenario: Only the land with no mana ability is spared
      Given Bob controls "Forest", "Rogue's Passage" and "Maze of Ith"
      When Alice applies the effect "Tap each land with a mana ability."
      Then "Forest" is tapped
      And "Rogue's Passage" is tapped
      And "Maze of Ith" is untapped

    Scenario: Only the permanent with X in its cost is affected
      Given Bob controls "Chalice of the Void" and "Sol Ring"
      When Alice applies the effect "Tap each permanent with {X} in its mana cost."
      Then "Chalice of the Void" is tapped
      And "Sol Ring" is untapped

    Scenario: Only the creature that was dealt damage is affected, not the one that dealt it
      Given Bob controls "Prodigal Sorcerer", "Hill Giant" and "Gray Ogre"
      When Bob activates and resolves "Prodigal Sorcerer" targeting "Hill Giant"
      And Alice applies the effect "Destroy each creature that was dealt damage this turn."
      Then "Hill Giant" died
      And "Prodigal Sorcerer" did not die
      And "Gray Ogre" did not die

    Scenario: Activated abilities, triggered abilities and spells are told apart on the stack
      Given Alice controls "Prodigal Sorcerer" and "Soul Warden"
      And Bob has "Squelch" and "Counterspell" in hand
      And Bob has unlimited mana
      When "Grizzly Bears" enters under Alice's control
      And Alice activates "Prodigal Sorcerer" targeting Bob
      Then Bob can cast "Squelch" targeting the activated ability of "Prodigal Sorcerer"
      And Bob cannot cast "Squelch" targeting the triggered ability of "Soul Warden"
      And Bob cannot cast "Counterspell" targeting the activated ability of "Prodigal Sorcerer"

  @cr:109.2a
  Rule: A card in a named zone is sought only there

    Scenario: Raise Dead looks in the graveyard alone
      Given Alice controls "Hill Giant"
      And Alice has "Grizzly Bears" in graveyard
      And Alice has "Wind Drake" in exile
      And Alice has "Raise Dead" in hand
      And Alice has unlimited mana
      Then Alice can cast "Raise Dead" targeting "Grizzly Bears"
      And Alice cannot cast "Raise Dead" targeting "Hill Giant"
      And Alice cannot cast "Raise Dead" targeting "Wind Drake"

  @cr:109.2b
  Rule: A spell is sought only on the stack

    Scenario: Essence Scatter is too late once the creature has resolved
      Given Alice has "Grizzly Bears" in hand
      And Bob has "Essence Scatter" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grizzly Bears"
      Then Bob can cast "Essence Scatter" targeting "Grizzly Bears"
      When the stack resolves
      Then Bob cannot cast "Essence Scatter" targeting "Grizzly Bears"

  @cr:109.2c
  Rule: A source may be in any zone

    Scenario: Furnace of Rath doubles a spell and a sacrificed creature alike
      Given Alice controls "Furnace of Rath" and "Mogg Fanatic"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting Bob
      And Alice activates and resolves "Mogg Fanatic" targeting Bob
      Then Bob has 12 life

  @cr:109.3
  Rule: Being tapped and who controls it are not characteristics

    Scenario: Clone copies neither
      Given Bob controls "Serra Angel" tapped
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Serra Angel"
      Then "Clone" is 4/4, untapped and controlled by Alice

  @cr:109.4
  Rule: Nobody controls a card in a graveyard

    Scenario: A dead creature stops counting as one you control
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Murder" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Murder" targeting "Grizzly Bears"
      And Alice applies the effect "You gain 1 life for each creature you control."
      Then Alice has 21 life

  @cr:109.4a
  Rule: A mana ability is controlled by whoever activates it

    Scenario: A borrowed Ancient Tomb hurts the borrower
      Given Alice controls "Ancient Tomb" owned by Bob
      When Alice taps "Ancient Tomb" for mana
      Then Alice has 18 life
      And Bob has 20 life
      And Alice's mana pool is {C}{C}

  @cr:109.4b
  Rule: A waiting trigger belongs to whoever controlled its source when it triggered

    Scenario: The thief gets the Zombie
      Given Alice controls "Doomed Dissenter" owned by Bob
      And Alice has "Murder" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Murder" targeting "Doomed Dissenter"
      Then Alice controls 1 Zombie token
      And Bob controls no Zombie tokens

  @cr:109.4c
  Rule: An emblem is controlled by the player who gets it

    Scenario: Elspeth's emblem helps Alice's creatures only
      Given Alice controls "Elspeth, Sun's Champion" and "Grizzly Bears"
      And "Elspeth, Sun's Champion" has 7 loyalty
      And Bob controls "Hill Giant"
      When Alice activates and resolves the "-7" ability of "Elspeth, Sun's Champion"
      Then "Grizzly Bears" is 4/4
      And "Hill Giant" is 3/3

  @cr:109.5
  Rule: "You" is the present controller for a static ability and the activator for an activated one

    Scenario: A stolen anthem changes sides
      Given Alice controls "Grizzly Bears"
      And Bob controls "Glorious Anthem" and "Hill Giant"
      When Alice applies the effect "Gain control of target enchantment." targeting "Glorious Anthem"
      Then "Grizzly Bears" is 3/3
      And "Hill Giant" is 3/3

    Scenario: Stealing the source does not steal the card draw
      Given Alice controls "Jayemdae Tome"
      And Alice has unlimited mana
      When Alice activates "Jayemdae Tome"
      And Bob applies the effect "Gain control of target artifact." targeting "Jayemdae Tome"
      And the stack resolves
      Then Alice has 1 card in hand
      And Bob has no cards in hand
