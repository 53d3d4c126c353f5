Feature: Wordings about copies, tokens and mana

  Background:
    Given Alice has unlimited mana

  @cr:101.2
  Scenario: A spell that can't be copied gets no copy
    Given Alice has "See Double" and "Twincast" in hand
    And Alice controls "Grizzly Bears"
    When Alice casts "See Double" choosing mode 2 targeting "Grizzly Bears"
    And Alice casts and resolves "Twincast" targeting "See Double"
    Then Alice controls 1 creature token

  @cr:107.3c
  Scenario: Soul Foundry costs the mana value of the card it exiled
    Given Bob controls 4 "Forest"
    And Bob has "Soul Foundry" and "Hill Giant" in hand
    When "Soul Foundry" enters under Bob's control
    And the stack resolves
    And Bob chooses "Hill Giant"
    And Bob activates and resolves "Soul Foundry"
    Then Bob controls 4 tapped lands
    And Bob controls 1 token named "Hill Giant"

  @cr:707.9e
  Scenario: The token of Littjara Mirrorlake enters with a counter
    Given Alice controls "Littjara Mirrorlake" and "Grizzly Bears"
    When Alice activates and resolves "Littjara Mirrorlake" targeting "Grizzly Bears"
    Then the "Grizzly Bears" token has 1 +1/+1 counter

  Scenario: Gauntlet of Power adds mana only to the chosen color
    Given Alice controls "Gauntlet of Power" with green chosen
    And Bob controls "Forest" and "Island"
    When Bob taps "Forest" and "Island" for mana
    Then Bob's mana pool is {G}{G}{U}

  Scenario: Harvest Mage turns a land's two mana into one of any color
    Given Alice controls "Harvest Mage" and "Ancient Tomb"
    And Alice has 1 card in hand
    When Alice activates and resolves "Harvest Mage"
    And Alice taps "Ancient Tomb" for mana
    And Alice chooses red
    Then Alice's mana pool is {R}

  Scenario: Reality Twist changes the mana of the land types it names
    Given Alice controls "Reality Twist"
    And Bob controls "Forest" and "Island"
    When Bob taps "Forest" and "Island" for mana
    Then Bob's mana pool is {U}{B}

  Scenario: Destiny Spinner's Elemental is still a land
    Given Alice controls "Destiny Spinner", "Glorious Anthem" and "Forest"
    When Alice activates and resolves "Destiny Spinner" targeting "Forest"
    Then "Forest" is 3/3 and a land creature

  Scenario: Chandra, Flameshaper lets only the chosen card be played
    Given Alice controls "Chandra, Flameshaper"
    And the top of Alice's library is "Shock", "Grizzly Bears", "Forest"
    When Alice activates and resolves the "+2" ability of "Chandra, Flameshaper"
    And Alice chooses "Grizzly Bears"
    Then Alice can cast "Grizzly Bears"
    And Alice cannot play "Forest"

  Scenario: Curse of Shaken Faith spares the first spell
    Given Bob controls "Curse of Shaken Faith" attached to Alice
    And Alice has "Memnite" and "Ornithopter" in hand
    When Alice casts and resolves "Memnite"
    Then Alice has 20 life
    When Alice casts and resolves "Ornithopter"
    Then Alice has 18 life

  Scenario: Demilich is cast from the graveyard by exiling four spells
    Given Alice has "Demilich" and 4 "Shock" in graveyard
    When Alice casts and resolves "Demilich" exiling 4 "Shock"
    Then "Demilich" is on the battlefield
    And Alice has 4 cards in exile

  Scenario: Demilich stays in a graveyard with three spells
    Given Alice has "Demilich" and 3 "Shock" in graveyard
    Then Alice cannot cast "Demilich" exiling 3 "Shock"
    And Alice cannot cast "Demilich"

  Scenario: Esix turns the first tokens of the turn into copies
    Given Alice controls "Esix, Fractal Bloom"
    And Bob controls "Hill Giant" and "Grizzly Bears"
    And Alice has "Raise the Alarm" and "Dragon Fodder" in hand
    When Alice casts and resolves "Raise the Alarm"
    And Alice chooses "Hill Giant"
    And Alice casts and resolves "Dragon Fodder"
    Then Alice controls 2 tokens named "Hill Giant"
    And Alice controls 2 Goblin tokens

  Scenario: Infinite Reflection reaches creatures old and new
    Given Bob controls "Hill Giant"
    And Alice controls "Grizzly Bears"
    And Alice has "Infinite Reflection" and "Memnite" in hand
    When Alice casts and resolves "Infinite Reflection" targeting "Hill Giant"
    And Alice casts and resolves "Memnite"
    Then Alice controls 2 creatures named "Hill Giant"

  Scenario: Jace, Mirror Mage loses loyalty by the drawn card's mana value
    Given Alice controls "Jace, Mirror Mage"
    And the top of Alice's library is "Grizzly Bears"
    When Alice activates and resolves the "0" ability of "Jace, Mirror Mage"
    Then "Jace, Mirror Mage" has 2 loyalty

  Scenario: Jaya's Phoenix copies the next loyalty ability
    Given Alice controls "Jaya's Phoenix" and "Garruk Wildspeaker"
    When Alice attacks Bob with "Jaya's Phoenix"
    And combat ends
    And Alice activates and resolves the "-1" ability of "Garruk Wildspeaker"
    Then Alice controls 2 Beast tokens

  Scenario: Professor Onyx asks seven times
    Given Alice controls "Professor Onyx"
    And "Professor Onyx" has 9 loyalty
    And Bob has 30 life
    When Alice activates and resolves the "-8" ability of "Professor Onyx"
    Then Bob has 9 life

  Scenario: Saw in Half makes two copies of half the size, rounded up
    Given Bob controls "Hill Giant"
    And Alice has "Saw in Half" in hand
    When Alice casts and resolves "Saw in Half" targeting "Hill Giant"
    Then Bob controls 2 2/2 tokens named "Hill Giant"

  @cr:700.4
  Scenario: Saw in Half makes nothing of a creature that is exiled instead
    Given Bob controls "Hill Giant" and "Rest in Peace"
    And Alice has "Saw in Half" in hand
    When Alice casts and resolves "Saw in Half" targeting "Hill Giant"
    Then Bob controls no tokens

  Scenario: Confiscation Coup asks for energy equal to the mana value
    Given Bob controls "Gray Ogre"
    And Alice has "Confiscation Coup" in hand
    When Alice casts and resolves "Confiscation Coup" targeting "Gray Ogre"
    And Alice pays
    Then Alice controls "Gray Ogre"
    And Alice has 1 energy counter

  Scenario: Storm of Forms counts kinds of counter rather than counters
    Given Alice controls "Grizzly Bears" with 3 +1/+1 counters
    And Alice controls "Hill Giant" with 1 +1/+1 counter
    And Alice controls "Jace Beleren"
    And Alice has "Storm of Forms" in hand
    When Alice casts "Storm of Forms" targeting "Hill Giant"
    And the top of the stack resolves
    Then the stack has 3 objects

  Scenario: Will Kenrith makes only the target player's spells cheaper
    Given Alice controls "Will Kenrith"
    And Alice has "Divination" in hand
    And Bob has "Lava Axe" in hand
    When Alice activates and resolves the "-2" ability of "Will Kenrith" targeting Bob
    Then "Lava Axe" would cost {2}{R}
    And "Divination" would cost {2}{U}

  Scenario: Mathise lets only its controller draw on a middling roll
    Given Alice controls "Mathise, Surge Channeler"
    And Alice has "Lava Axe" in hand
    When Alice casts and resolves "Lava Axe" targeting Bob
    And Alice rolls 10
    Then Alice has 1 card in hand
    And Bob has no cards in hand

  Scenario: Zethi copies the cards that it exiled with kick counters
    Given Alice controls "Fervor"
    And Alice has "Zethi, Arcane Blademaster" in hand
    And Alice has "Lightning Bolt" in graveyard
    When Alice casts and resolves "Zethi, Arcane Blademaster" kicked 1 times
    And Alice targets "Lightning Bolt"
    And Alice attacks Bob with "Zethi, Arcane Blademaster"
    And the stack resolves
    And Alice chooses yes
    And Alice targets Bob
    Then Bob has 17 life
    And "Lightning Bolt" is in exile

  Scenario: Shelob makes Food of what a Spider killed
    Given Alice controls "Shelob, Child of Ungoliant"
    And Bob controls "Hill Giant"
    When Alice attacks Bob with "Shelob, Child of Ungoliant"
    And Bob blocks "Shelob, Child of Ungoliant" with "Hill Giant"
    And combat ends
    Then the "Hill Giant" token has the type line "Artifact — Food"

  @cr:707.10d
  Scenario: Radiate makes no copy for what the spell already targets
    Given Alice has "Shock" and "Radiate" in hand
    When Alice casts "Shock" targeting Bob
    And Alice casts and resolves "Radiate" targeting "Shock"
    Then Alice has 18 life
    And Bob has 18 life

  @cr:707.10d
  Scenario: Precursor Golem is among the other Golems
    Given Alice controls "Precursor Golem" and "Stone Golem"
    And Alice has "Giant Growth" in hand
    When Alice casts and resolves "Giant Growth" targeting "Stone Golem"
    Then "Precursor Golem" is 6/6
    And "Stone Golem" is 7/7
