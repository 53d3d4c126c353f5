Feature: Battles

  @cr:310.1 @cr:310.2
  Rule: A battle is cast in your main phase onto an empty stack and resolves onto your side

    Scenario: The Invasion waits for an empty stack
      Given Alice has "Grizzly Bears" and "Invasion of Dominaria" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      Then Alice cannot cast "Invasion of Dominaria"
      When the stack resolves
      And Alice casts and resolves "Invasion of Dominaria"
      Then Alice controls "Invasion of Dominaria"
      And Alice has 24 life

  @cr:310.4 @cr:310.4a
  Rule: Off the battlefield defense is the printed number

    Scenario: The Invasion in the graveyard is worth five
      Given Alice has "Invasion of Dominaria" in graveyard
      When Alice applies the effect "You gain life equal to the defense of target battle card in your graveyard." targeting "Invasion of Dominaria"
      Then Alice has 25 life

  @cr:310.4b @cr:310.4c
  Rule: Starting defense is counters put on by a replacement effect

    Scenario: Doubling Season doubles it
      Given Alice controls "Doubling Season"
      And Alice has "Invasion of Dominaria" and "Blaze" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Invasion of Dominaria"
      And Alice casts and resolves "Blaze" with X=5 targeting "Invasion of Dominaria"
      Then "Invasion of Dominaria" has 5 defense counters

  @cr:310.5 @cr:310.6 @cr:310.9b
  Rule: A battle is attacked by anyone but its protector, and loses defense to the damage

    Scenario: Alice attacks her own Siege
      Given Alice controls "Grizzly Bears"
      And Alice has "Invasion of Dominaria" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Invasion of Dominaria"
      And Alice attacks "Invasion of Dominaria" with "Grizzly Bears"
      And combat damage is dealt
      Then "Invasion of Dominaria" has 3 defense counters
      And Bob has 20 life

    Scenario: Bob cannot attack the Siege he protects
      Given Bob controls "Grizzly Bears"
      And Alice has "Invasion of Dominaria" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Invasion of Dominaria"
      And the game moves to Bob's first main phase
      Then Bob cannot attack "Invasion of Dominaria" with "Grizzly Bears"
      And Bob can attack Alice with "Grizzly Bears"

  @cr:310.7
  Rule: A Siege with no defense goes to the graveyard once its trigger is gone

    Scenario: Stifle leaves the beaten Siege to be buried
      Given Alice controls "Invasion of Dominaria"
      And "Invasion of Dominaria" has 3 defense counters
      And Alice has "Lightning Bolt" in hand
      And Bob has "Stifle" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Lightning Bolt" targeting "Invasion of Dominaria"
      And the top of the stack resolves
      Then "Invasion of Dominaria" is on the battlefield
      When Bob casts and resolves "Stifle" targeting the top of the stack
      Then "Invasion of Dominaria" is in Alice's graveyard

  @cr:310.8
  Rule: Any other battle with no defense is buried at once

    Scenario: Bolt ends the skirmish
      Given a custom card:
        """
        Border Skirmish {R}
        Battle
        Defense: 3
        """
      And Alice controls "Border Skirmish"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts "Lightning Bolt" targeting "Border Skirmish"
      And the top of the stack resolves
      Then "Border Skirmish" is in Alice's graveyard

  @cr:310.9 @cr:310.9a @cr:310.12a
  Rule: A Siege's controller picks an opponent to protect it

    Scenario: Alice may pick Bob or Carol and not herself
      Given the players are Alice, Bob and Carol
      And Alice has "Invasion of Dominaria" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Invasion of Dominaria"
      Then Alice must choose from Bob and Carol

  @cr:310.9a
  Rule: A battle with no type is protected by its controller

    Scenario: Bob can attack it and Alice cannot
      Given a custom card:
        """
        Border Skirmish {R}
        Battle
        Defense: 3
        """
      And Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Border Skirmish" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Border Skirmish"
      Then Alice cannot attack "Border Skirmish" with "Grizzly Bears"
      When the game moves to Bob's first main phase
      Then Bob can attack "Border Skirmish" with "Hill Giant"

  @cr:310.9b
  Rule: A battle is attacked by anyone but its protector

    Scenario: Bob cannot attack the Siege that he protects
      Given it is Bob's turn
      And Alice controls "Invasion of Zendikar"
      And Bob controls "Hill Giant"
      Then Bob can attack Alice with "Hill Giant"
      And Bob cannot attack "Invasion of Zendikar" with "Hill Giant" because of rule 310.9b

  @cr:310.9c
  Rule: Only the protector blocks for a battle

    Scenario: Carol can block and Bob cannot
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Carol controls "Craw Wurm"
      And Alice has "Invasion of Dominaria" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Invasion of Dominaria"
      And Alice chooses Carol
      And Alice attacks "Invasion of Dominaria" with "Grizzly Bears"
      Then Carol can block "Grizzly Bears" with "Craw Wurm"
      And Bob cannot block "Grizzly Bears" with "Hill Giant"

  @cr:310.9d
  Rule: The protector is the defending player

    Scenario: Goblin Guide gives Bob the land
      Given Alice controls "Goblin Guide"
      And the top of Bob's library is "Forest"
      And Alice has "Invasion of Dominaria" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Invasion of Dominaria"
      And Alice attacks "Invasion of Dominaria" with "Goblin Guide"
      And the stack resolves
      Then "Forest" is in Bob's hand

  @cr:310.9e
  Rule: The player who protects a battle is its protector

    @pending
    Scenario: The loss falls on Carol
      Given the players are Alice, Bob and Carol
      And Alice has "Invasion of Dominaria" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Invasion of Dominaria"
      And Alice chooses Carol
      And Alice applies the effect "The player who protects target battle loses 2 life." targeting "Invasion of Dominaria"
      Then Carol has 18 life
      And Bob has 20 life

  @cr:310.9f @cr:310.11 @cr:310.12a
  Rule: A protector who no longer qualifies is replaced

    Scenario: When Bob steals the Siege, Alice protects it and he can attack it
      Given Alice controls "Hill Giant"
      And Bob controls "Grizzly Bears"
      And Alice has "Invasion of Dominaria" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Invasion of Dominaria"
      And Bob applies the effect "Gain control of target permanent." targeting "Invasion of Dominaria"
      Then Alice cannot attack "Invasion of Dominaria" with "Hill Giant"
      When the game moves to Bob's first main phase
      Then Bob can attack "Invasion of Dominaria" with "Grizzly Bears"

  @cr:310.9g
  Rule: A battle that copies another keeps its own protector

    Scenario: Carol still guards the copy
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Carol controls "Craw Wurm"
      And a custom card:
        """
        Border Siege {R}
        Battle — Siege
        Defense: 3
        """
      And Alice has "Invasion of Dominaria" and "Border Siege" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Invasion of Dominaria"
      And Alice chooses Bob
      And Alice casts and resolves "Border Siege"
      And Alice chooses Carol
      And Alice applies the effect "Target permanent becomes a copy of another target permanent." targeting "Border Siege" and "Invasion of Dominaria"
      And Alice attacks "Border Siege" with "Grizzly Bears"
      Then Carol can block "Grizzly Bears" with "Craw Wurm"
      And Bob cannot block "Grizzly Bears" with "Hill Giant"

  @cr:310.10
  Rule: A battle is never attached to anything

    Scenario: Equipment that becomes a battle falls off
      Given Alice controls "Grizzly Bears"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears" with 2 defense counters
      When Alice applies the effect "Target artifact becomes a battle in addition to its other types." targeting "Bonesplitter"
      Then "Bonesplitter" is on the battlefield
      And "Bonesplitter" is not attached

  @cr:310.12b
  Rule: A Siege is defeated only as its last defense counter goes

    Scenario: Damage that leaves a counter triggers nothing
      Given Alice controls "Invasion of Zendikar"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Invasion of Zendikar"
      Then "Invasion of Zendikar" has 1 defense counter
      And "Invasion of Zendikar" has not triggered

    Scenario: Two attackers that take the last counters together trigger it once
      Given Alice controls "Invasion of Zendikar", "Grizzly Bears" and "Gray Ogre"
      When Alice attacks "Invasion of Zendikar" with "Grizzly Bears" and "Gray Ogre"
      And combat damage is dealt
      Then "Invasion of Zendikar" has triggered 1 time

  @cr:310.3 @cr:310.12 @cr:310.12b
  Rule: A beaten Siege is exiled and may be cast transformed for free

    Scenario: The Invasion becomes Serra Faithkeeper
      Given Alice controls "Invasion of Dominaria"
      And "Invasion of Dominaria" has 3 defense counters
      And Alice's mana pool is {R}
      And Alice has "Lightning Bolt" in hand
      When Alice casts and resolves "Lightning Bolt" targeting "Invasion of Dominaria"
      And Alice chooses yes
      Then "Invasion of Dominaria" is a 4/4 Angel creature
      And "Invasion of Dominaria" was cast

    Scenario: Declined, it stays in exile
      Given Alice controls "Invasion of Dominaria"
      And "Invasion of Dominaria" has 3 defense counters
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting "Invasion of Dominaria"
      And Alice chooses no
      Then "Invasion of Dominaria" is in exile

  @cr:310.4a @cr:310.4c
  Rule: An effect reads defense from the counters on the battlefield, and from the card elsewhere

    Scenario: A damaged Siege is worth what is left of it
      Given Alice has "Invasion of Zendikar" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Invasion of Zendikar"
      And Alice applies the effect "Remove a defense counter from target battle." targeting "Invasion of Zendikar"
      And Alice applies the effect "You gain life equal to target battle's defense." targeting "Invasion of Zendikar"
      Then Alice has 22 life

    Scenario: A Siege in the graveyard is worth its printed three
      Given Alice has "Invasion of Zendikar" in graveyard
      When Alice applies the effect "Choose target battle card in your graveyard. You gain life equal to its defense." targeting "Invasion of Zendikar"
      Then Alice has 23 life
