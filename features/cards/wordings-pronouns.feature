Feature: What a pronoun or "other" stands for

  Background:
    Given Alice has unlimited mana

  Scenario: Thicket Basilisk destroys its blocker at end of combat
    Given Alice controls "Thicket Basilisk"
    And Bob controls "Hill Giant"
    When Alice attacks Bob with "Thicket Basilisk"
    And Bob blocks "Thicket Basilisk" with "Hill Giant"
    And combat ends
    Then "Hill Giant" was destroyed

  Scenario: Hermit Druid buries the cards above the land
    Given Alice controls "Hermit Druid"
    And the top of Alice's library is "Shock", "Grizzly Bears", "Forest"
    When Alice activates and resolves "Hermit Druid"
    Then Alice has "Forest" in hand
    And Alice has "Shock" and "Grizzly Bears" in graveyard

  Scenario: Urza's Sylex spares the six chosen lands
    Given Alice controls "Urza's Sylex", "Grizzly Bears" and 7 "Plains"
    When Alice activates and resolves "Urza's Sylex"
    Then Alice controls 6 permanents

  Scenario: Assimilation Aegis keeps its bearer a copy
    Given Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    And Alice has "Assimilation Aegis" in hand
    When Alice casts and resolves "Assimilation Aegis"
    And Alice targets "Hill Giant"
    And Alice activates and resolves "Assimilation Aegis" targeting "Grizzly Bears"
    Then "Grizzly Bears" is 3/3

  Scenario: Divine Gambit repays the controller of a stolen creature
    Given Bob controls "Hill Giant" owned by Alice
    And Bob has "Craw Wurm" in hand
    And Alice has "Divine Gambit" in hand
    When Alice casts and resolves "Divine Gambit" targeting "Hill Giant"
    And Bob chooses "Craw Wurm"
    Then Bob controls "Craw Wurm"

  Scenario: Recoil makes the owner of a stolen creature discard
    Given Bob controls "Hill Giant" owned by Alice
    And Bob has "Craw Wurm" in hand
    And Alice has "Recoil" in hand
    When Alice casts and resolves "Recoil" targeting "Hill Giant"
    Then "Hill Giant" is in Alice's graveyard
    And Bob has "Craw Wurm" in hand

  Scenario: Dubious Challenge gives Alice the exiled card that is left
    Given the top of Alice's library is "Hill Giant", "Craw Wurm"
    And Alice has "Dubious Challenge" in hand
    When Alice casts and resolves "Dubious Challenge" targeting Bob
    And Alice chooses "Hill Giant" and "Craw Wurm"
    And Bob chooses "Craw Wurm"
    Then Alice controls "Hill Giant"
    And Alice controls 1 permanent

  Scenario: Hunting Wilds animates nothing unless it is kicked
    Given the top of Alice's library is "Forest"
    And Alice has "Hunting Wilds" in hand
    When Alice casts and resolves "Hunting Wilds"
    And Alice chooses "Forest"
    Then "Forest" is not a creature

  Scenario: Court of Vantress copies its target when Bob is the monarch
    Given Alice controls "Court of Vantress" and "Sol Ring"
    And Bob is the monarch
    When the game moves to Alice's next upkeep
    And Alice targets "Sol Ring"
    And the stack resolves
    And Alice chooses yes
    Then "Court of Vantress" is named "Sol Ring"

  Scenario: Devouring Rage adds to its target for each Spirit
    Given Alice controls "Grizzly Bears" and "Lantern Kami"
    And Alice has "Devouring Rage" in hand
    When Alice casts and resolves "Devouring Rage" targeting "Grizzly Bears" sacrificing "Lantern Kami"
    Then "Grizzly Bears" is 8/2

  Scenario: Breeches deals damage when the flip is lost
    Given Alice controls "Breeches, the Blastmaker" and "Sol Ring"
    And Alice has "Memnite" and "Grizzly Bears" in hand
    When Alice casts and resolves "Memnite"
    And Alice casts and resolves "Grizzly Bears"
    And Alice chooses "Sol Ring"
    And Alice loses the flip
    And Alice targets Bob
    Then Bob has 18 life

  Scenario: Exquisite Firecraft can't be countered with two spells in the graveyard
    Given Alice has 2 "Shock" in graveyard
    And Alice has "Exquisite Firecraft" in hand
    And Bob has "Cancel" in hand
    And Bob has unlimited mana
    When Alice casts "Exquisite Firecraft" targeting Bob
    And Bob casts and resolves "Cancel" targeting "Exquisite Firecraft"
    Then Bob has 16 life

  Scenario: Murktide Regent counts the spells that it delved
    Given Alice has "Shock" and "Forest" in graveyard
    And Alice has "Murktide Regent" in hand
    When Alice casts and resolves "Murktide Regent" exiling "Shock" and "Forest"
    Then "Murktide Regent" has 1 +1/+1 counter

  Scenario: Ethereal Forager returns a spell that it delved
    Given Alice controls "Fervor"
    And Alice has "Shock" in graveyard
    And Alice has "Ethereal Forager" in hand
    When Alice casts and resolves "Ethereal Forager" exiling "Shock"
    And Alice attacks Bob with "Ethereal Forager"
    And the stack resolves
    And Alice chooses "Shock"
    Then Alice has "Shock" in hand

  Scenario: Wormfang Drake gives back the creature exiled to keep it
    Given Alice controls "Grizzly Bears"
    And Alice has "Wormfang Drake" in hand
    When Alice casts and resolves "Wormfang Drake"
    And Alice pays
    Then "Grizzly Bears" is in exile
    When Alice applies the effect "Destroy target creature." targeting "Wormfang Drake"
    And the stack resolves
    Then "Grizzly Bears" is on the battlefield

  Scenario: Blightwing Bandit takes a card from the player whose turn it is
    Given it is Bob's turn
    And Alice controls "Blightwing Bandit"
    And Alice has "Shock" in hand
    And the top of Bob's library is "Hill Giant"
    When Alice casts and resolves "Shock" targeting Bob
    Then "Hill Giant" is in exile

  Scenario: Kusari-Gama hits the blocker's fellows and not the blocker again
    Given Alice controls "Grizzly Bears"
    And Alice controls "Kusari-Gama" attached to "Grizzly Bears"
    And Bob controls "Hill Giant" and "Wall of Wood"
    When Alice attacks Bob with "Grizzly Bears"
    And Bob blocks "Grizzly Bears" with "Wall of Wood"
    And combat ends
    Then "Hill Giant" has 2 damage
    And "Wall of Wood" has 2 damage

  Scenario: Pollywog Symbiote makes only creatures with mutate cheaper
    Given Alice controls "Pollywog Symbiote"
    And Alice has "Dreamtail Heron" and "Hill Giant" in hand
    Then "Dreamtail Heron" would cost {3}{U}
    And "Hill Giant" would cost {3}{R}

  Scenario: Reservoir Kraken makes one Fish however many opponents tap
    Given the players are Alice, Bob and Carol
    And Alice controls "Reservoir Kraken"
    And Bob controls "Grizzly Bears"
    And Carol controls "Hill Giant"
    When the game moves to the beginning of combat step
    And the stack resolves
    And Bob chooses yes
    And Carol chooses yes
    Then Alice controls 1 Fish token

  Scenario: Karn, the Great Creator fetches the artifact chosen in exile
    Given Alice controls "Karn, the Great Creator"
    And Alice has "Sol Ring" in exile
    When Alice activates and resolves the "-2" ability of "Karn, the Great Creator"
    And Alice chooses yes
    Then Alice has "Sol Ring" in hand

  Scenario: In Oketra's Name gives a Zombie only the larger bonus
    Given Alice controls "Walking Corpse" and "Grizzly Bears"
    And Alice has "In Oketra's Name" in hand
    When Alice casts and resolves "In Oketra's Name"
    Then "Walking Corpse" is 4/3
    And "Grizzly Bears" is 3/3

  Scenario: Vampirism shrinks the creatures that it does not enchant
    Given Alice controls "Grizzly Bears" and "Hill Giant"
    And Alice controls "Vampirism" attached to "Grizzly Bears"
    Then "Grizzly Bears" is 3/3
    And "Hill Giant" is 2/2

  Scenario: Mirrorweave turns the other creatures into its target
    Given Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    And Alice has "Mirrorweave" in hand
    When Alice casts and resolves "Mirrorweave" targeting "Hill Giant"
    Then "Grizzly Bears" is 3/3

  Scenario: The players that Priest of Forgotten Gods targets are the ones who sacrifice
    Given Alice controls "Priest of Forgotten Gods" and 2 "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice activates and resolves "Priest of Forgotten Gods" targeting Bob
    Then "Hill Giant" was sacrificed
    And "Priest of Forgotten Gods" is on the battlefield

  Scenario: Reptilian Recruiter is not its own other Lizard
    Given Bob controls "Hill Giant"
    And Alice has "Reptilian Recruiter" in hand
    When Alice casts and resolves "Reptilian Recruiter"
    And Alice targets "Hill Giant"
    Then Bob controls "Hill Giant"

  Rule: What is put into a graveyard this way is what was destroyed and got there

    Scenario: Terastodon gives an Elephant for each permanent that reaches a graveyard
      Given Bob controls "Sol Ring", "Forest" and "Darksteel Citadel"
      And Alice has "Terastodon" in hand
      When Alice casts and resolves "Terastodon"
      And Alice targets "Sol Ring", "Forest" and "Darksteel Citadel"
      And Alice chooses yes
      Then Bob controls 2 Elephant tokens
      And Alice controls 0 Elephant tokens

    Scenario: Terastodon gives no Elephant for a permanent that is exiled instead
      Given Bob controls "Sol Ring" and "Rest in Peace"
      And Alice has "Terastodon" in hand
      When Alice casts and resolves "Terastodon"
      And Alice targets "Sol Ring"
      And Alice chooses yes
      Then "Sol Ring" is in exile
      And Bob controls 0 Elephant tokens
