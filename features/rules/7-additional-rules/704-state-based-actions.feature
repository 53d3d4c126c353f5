Feature: State-based actions

  @cr:704.1 @cr:704.5g
  Rule: Lethal damage destroys a creature without using the stack

    Scenario: The second Shock finishes the Giant at once
      Given Bob controls "Hill Giant"
      And Alice has 2 "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Hill Giant"
      Then "Hill Giant" is on the battlefield
      When Alice casts "Shock" targeting "Hill Giant"
      And the top of the stack resolves
      Then "Hill Giant" was destroyed
      And the stack is empty

    Scenario: A regeneration shield saves the Skeletons from lethal damage
      Given Alice controls "Drudge Skeletons"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Drudge Skeletons"
      And Alice casts and resolves "Shock" targeting "Drudge Skeletons"
      Then "Drudge Skeletons" is tapped and on the battlefield

  @cr:704.1a
  Rule: An ability that watches the game state is a trigger

    Scenario: Emperor Crocodile is still there with its trigger on the stack
      Given Alice controls "Emperor Crocodile" and "Grizzly Bears"
      When Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      Then "Emperor Crocodile" is on the battlefield
      And the stack has 1 object
      When the stack resolves
      Then "Emperor Crocodile" was sacrificed

  @cr:704.2
  Rule: Nobody controls a state-based action

    Scenario: Sacred Ground does not blame Bob's Bolt for a land that dies of damage
      Given Alice controls "Sacred Ground" and "Dryad Arbor"
      And Bob has "Lightning Bolt" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Lightning Bolt" targeting "Dryad Arbor"
      Then "Dryad Arbor" is in Alice's graveyard
      And "Sacred Ground" has not triggered

  @cr:704.3
  Rule: The check repeats until nothing applies, before triggers are stacked

    Scenario: The King's death takes the damaged Piker and then its Aura
      Given Alice controls "Goblin King"
      And Alice controls "Goblin Piker"
      And "Goblin Piker" has 1 damage
      And Alice controls "Flight" attached to "Goblin Piker"
      When Alice applies the effect "Destroy target creature." targeting "Goblin King"
      Then "Goblin Piker" is in Alice's graveyard
      And "Flight" is in Alice's graveyard

    Scenario: Two players out of life lose together
      Given Alice has 2 life
      And Bob has 2 life
      When Alice applies the effect "Each player loses 2 life."
      Then the game is a draw

  @cr:704.4 @example:704.4:1
  Rule: What is true only during a resolution is not seen

    Scenario: Maro outlives an empty hand
      Given Alice controls "Maro"
      And Alice has "Wheel of Fortune" in hand
      And Alice has 1 card in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wheel of Fortune"
      Then "Maro" is 7/7 and on the battlefield

  @cr:704.5a
  Rule: A player with no life loses

    Scenario: Bob survives at one and loses at zero
      Given Bob has 2 life
      When Alice applies the effect "Target player loses 1 life." targeting Bob
      Then the game is not over
      When Alice applies the effect "Target player loses 1 life." targeting Bob
      Then Bob has lost the game

  @cr:704.5b
  Rule: Drawing from an empty library loses, having one does not

    Scenario: The last card is safe and the next is fatal
      Given Alice's library is "Forest"
      When Alice applies the effect "Draw a card."
      Then the game is not over
      When Alice applies the effect "Draw a card."
      Then Alice has lost the game

  @cr:704.5c
  Rule: The tenth poison counter loses

    Scenario: Bob survives nine
      Given Bob has 8 poison counters
      When Alice applies the effect "Target player gets a poison counter." targeting Bob
      Then the game is not over
      When Alice applies the effect "Target player gets a poison counter." targeting Bob
      Then Bob has lost the game

  @cr:704.5d
  Rule: A token off the battlefield ceases to exist

    Scenario: A bounced Soldier does not stay in hand
      Given Alice controls 1 1/1 white Soldier creature token called "recruit"
      When Alice applies the effect "Return target creature to its owner's hand." targeting "recruit"
      Then "recruit" no longer exists
      And Alice has no cards in hand

  @cr:704.5e
  Rule: A copy of a spell off the stack ceases to exist

    Scenario: A copy of Shock returned to hand is gone
      Given Alice has "Shock" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Shock" targeting Bob
      And Alice casts "Twincast" targeting "Shock"
      And the top of the stack resolves
      And Alice keeps the targets
      And the copy of "Shock" is called "echo"
      And Bob applies the effect "Return target spell to its owner's hand." targeting "echo"
      Then "echo" no longer exists
      And Alice has no cards in hand

  @cr:704.5f
  Rule: Zero toughness is fatal despite regeneration

    Scenario: Shielded Skeletons die to -1/-1
      Given Alice controls "Drudge Skeletons"
      And Alice has unlimited mana
      When Alice activates and resolves "Drudge Skeletons"
      And Bob applies the effect "Target creature gets -1/-1 until end of turn." targeting "Drudge Skeletons"
      Then "Drudge Skeletons" is in Alice's graveyard
      And "Drudge Skeletons" was not destroyed

  @cr:704.5h
  Rule: Any damage from deathtouch destroys

    Scenario: Typhoid Rats take down a Wurm
      Given Alice controls "Craw Wurm"
      And Bob controls "Typhoid Rats"
      When Alice attacks Bob with "Craw Wurm"
      And Bob blocks "Craw Wurm" with "Typhoid Rats"
      And combat damage is dealt
      Then "Craw Wurm" was destroyed

    Scenario: A creature that regenerates from it is not destroyed again
      Given Alice controls "Cudgel Troll"
      And Alice has unlimited mana
      And Bob controls "Typhoid Rats"
      When Alice activates and resolves "Cudgel Troll"
      And Alice attacks Bob with "Cudgel Troll"
      And Bob blocks "Cudgel Troll" with "Typhoid Rats"
      And combat ends
      Then "Cudgel Troll" is tapped and on the battlefield

  @cr:704.5h
  Rule: Deathtouch counts at the first check after its damage, whatever form the damage took

    Scenario: An indestructible creature outlives deathtouch, even once it stops being indestructible
      Given Alice controls "Prodigal Sorcerer" with 1 deathtouch counter
      And Bob controls "Darksteel Sentinel"
      When Alice activates and resolves "Prodigal Sorcerer" targeting "Darksteel Sentinel"
      And Alice applies the effect "Target creature loses indestructible until end of turn." targeting "Darksteel Sentinel"
      Then "Darksteel Sentinel" has 1 damage
      And "Darksteel Sentinel" is on the battlefield

    Scenario: Deathtouch damage dealt as counters still destroys
      Given Alice controls "Prodigal Sorcerer" with 1 deathtouch counter
      And Bob controls "Craw Wurm"
      When Alice applies the effect "Target creature gains wither until end of turn." targeting "Prodigal Sorcerer"
      And Alice activates and resolves "Prodigal Sorcerer" targeting "Craw Wurm"
      Then "Craw Wurm" was destroyed

  @cr:704.5i
  Rule: A planeswalker without loyalty goes to the graveyard

    Scenario: Jace spends his last counter and is gone before the card is drawn
      Given Alice controls "Jace Beleren"
      And "Jace Beleren" has 1 loyalty
      When Alice activates the "-1" ability of "Jace Beleren" targeting Alice
      Then "Jace Beleren" is in Alice's graveyard
      And the stack has 1 object

  @cr:704.5j
  Rule: A player keeps one of their legends of a name

    Scenario: Alice keeps her newer Isamaru and Bob's is unaffected
      Given Alice controls "Isamaru, Hound of Konda" called "old dog"
      And Bob controls "Isamaru, Hound of Konda" called "Bob's dog"
      And Alice has "Isamaru, Hound of Konda" called "new dog" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "new dog"
      And Alice keeps "new dog"
      Then "old dog" is in Alice's graveyard
      And "new dog" is on the battlefield
      And "Bob's dog" is on the battlefield

  @cr:704.5k
  Rule: Only the newest world permanent stays

    Scenario: Gravity Sphere replaces Bob's Crossroads
      Given Bob controls "Concordant Crossroads"
      When "Gravity Sphere" enters under Alice's control
      Then "Concordant Crossroads" is in Bob's graveyard
      And "Gravity Sphere" is on the battlefield

    Scenario: Two that arrive together both go
      When "Gravity Sphere" and "Concordant Crossroads" enter together under Alice's control
      Then Alice has "Gravity Sphere" and "Concordant Crossroads" in graveyard

  @cr:704.5k
  Rule: Of world permanents that came at different times, the newest stays

    Scenario: The second of two that enter one after the other is kept
      When "Concordant Crossroads" enters under Alice's control
      And "Living Plane" enters under Bob's control
      Then "Concordant Crossroads" is in Alice's graveyard
      And "Living Plane" is on the battlefield

  @cr:704.5m
  Rule: An Aura on something it cannot enchant goes to the graveyard

    Scenario: Protection from white sheds Pacifism
      Given Alice controls "Grizzly Bears"
      And Bob controls "Pacifism" attached to "Grizzly Bears"
      When Alice applies the effect "Target creature gains protection from white until end of turn." targeting "Grizzly Bears"
      Then "Pacifism" is in Bob's graveyard

  @cr:704.5n
  Rule: An Equipment on something it cannot equip falls off and stays

    Scenario: Mutavault drops the axe when the turn ends
      Given Alice controls "Mutavault" and "Bonesplitter"
      And Alice has unlimited mana
      When Alice activates and resolves "Mutavault"
      And Alice activates and resolves "Bonesplitter" targeting "Mutavault"
      Then "Bonesplitter" is attached to "Mutavault"
      When the turn ends
      Then "Bonesplitter" is on the battlefield
      And "Bonesplitter" is not attached

  @cr:704.5p
  Rule: A creature cannot stay attached to anything

    Scenario: An animated axe falls off
      Given Alice controls "Grizzly Bears"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      When "March of the Machines" enters under Alice's control
      Then "Bonesplitter" is 1/1 and on the battlefield
      And "Bonesplitter" is not attached
      And "Grizzly Bears" is 2/2

  @cr:704.5q
  Rule: Opposite counters cancel in pairs

    Scenario: Three up and two down leave one up
      Given Alice controls "Grizzly Bears" with 3 +1/+1 counters
      When Bob applies the effect "Put two -1/-1 counters on target creature." targeting "Grizzly Bears"
      Then "Grizzly Bears" has 1 +1/+1 counter
      And "Grizzly Bears" has 0 -1/-1 counters

  @cr:704.5r
  Rule: Counters over a permanent's stated limit are removed

    @pending
    Scenario: Rasputin is cut back to seven
      Given Alice controls "Rasputin Dreamweaver" with 6 dream counters
      When Alice applies the effect "Put three dream counters on target creature." targeting "Rasputin Dreamweaver"
      Then "Rasputin Dreamweaver" has 7 dream counters

  @cr:704.5s
  Rule: A finished Saga goes once its last chapter has left the stack

    Scenario: Countering chapter three ends the story
      Given Alice controls "History of Benalia" with 2 lore counters
      And Bob has "Stifle" in hand
      And Bob has unlimited mana
      And it is Alice's draw step
      When the game moves to the main phase
      Then "History of Benalia" is on the battlefield
      When Bob casts and resolves "Stifle" targeting the top of the stack
      Then "History of Benalia" was sacrificed

  @cr:704.5t
  Rule: A dungeon is removed once its last room has left the stack

    @pending
    Scenario: Countering the last room still completes the dungeon
      Given Alice controls "Gloom Stalker"
      And Bob has "Stifle" in hand
      And Bob has unlimited mana
      When Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Phandelver"
      And the stack resolves
      And Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Tunnels"
      And the stack resolves
      And Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Pool"
      And the stack resolves
      And Alice applies the effect "Venture into the dungeon."
      Then "Gloom Stalker" does not have double strike
      When Bob casts and resolves "Stifle" targeting the top of the stack
      Then "Gloom Stalker" has double strike

  @cr:704.5v
  Rule: A beaten Siege waits for its trigger, then goes to the graveyard

    Scenario: With the trigger countered the Invasion is buried
      Given Alice controls "Invasion of Dominaria"
      And Bob has "Stifle" in hand
      And Bob has unlimited mana
      When Alice applies the effect "Remove five defense counters from target battle." targeting "Invasion of Dominaria"
      Then "Invasion of Dominaria" is on the battlefield
      When Bob casts and resolves "Stifle" targeting the top of the stack
      Then "Invasion of Dominaria" is in Alice's graveyard

  @cr:704.5w
  Rule: Any other battle goes as soon as it has no defense

    Scenario: A Bolt ends a plain battle
      Given a custom card:
        """
        Ford Skirmish {2}
        Battle
        Defense: 3
        """
      And Alice controls "Ford Skirmish"
      And Bob has "Lightning Bolt" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Lightning Bolt" targeting "Ford Skirmish"
      Then "Ford Skirmish" is in Alice's graveyard

  @cr:704.5w
  Rule: A battle without defense does not wait for other triggers

    Scenario: Another permanent's trigger does not keep the battle
      Given a custom card:
        """
        Old Fort {2}
        Battle
        Defense: 2
        """
      And Alice controls "Old Fort" and "Soul Warden"
      When "Grizzly Bears" enters under Alice's control
      And Alice applies the effect "Remove two defense counters from target battle." targeting "Old Fort"
      Then "Old Fort" is in Alice's graveyard
      And the stack has 1 object

  @cr:704.5x
  Rule: A battle whose protector has left gets a new one

    Scenario: Carol takes over the Siege from Bob and can block for it
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears"
      And Carol controls "Hill Giant"
      When "Invasion of Dominaria" enters under Alice's control
      And Alice chooses Bob
      And the stack resolves
      And Bob concedes
      And Alice attacks "Invasion of Dominaria" with "Grizzly Bears"
      And Carol blocks "Grizzly Bears" with "Hill Giant"
      And combat damage is dealt
      Then "Grizzly Bears" is in Alice's graveyard
      And "Invasion of Dominaria" has 5 defense counters

  @cr:704.5y
  Rule: A Siege's controller cannot remain its protector

    Scenario: Alice defends the Siege that Bob took from her
      Given Alice controls "Invasion of Dominaria" and "Hill Giant"
      And Bob controls "Grizzly Bears"
      When Bob applies the effect "Gain control of target permanent." targeting "Invasion of Dominaria"
      And the game moves to Bob's main phase
      And Bob attacks "Invasion of Dominaria" with "Grizzly Bears"
      And Alice blocks "Grizzly Bears" with "Hill Giant"
      And combat damage is dealt
      Then "Grizzly Bears" is in Bob's graveyard

  @cr:704.5z
  Rule: A player's newer Role on a creature replaces their older one

    Scenario: A second Role from Alice replaces her first but not Bob's
      Given Alice controls "Grizzly Bears"
      When Bob applies the effect "Create a Royal Role token attached to target creature." targeting "Grizzly Bears"
      And Alice applies the effect "Create a Monster Role token attached to target creature." targeting "Grizzly Bears"
      And Alice applies the effect "Create a Sorcerer Role token attached to target creature." targeting "Grizzly Bears"
      Then "Grizzly Bears" is 4/4
      And "Grizzly Bears" does not have trample
      And Alice controls 1 Role token
      And Bob controls 1 Role token

  @cr:704.5z
  Rule: Roles compete only with the same player's Roles on the same creature

    Scenario: Roles on two creatures, and two players' Roles on one, all stay
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      When Alice applies the effect "Create a Monster Role token attached to target creature." targeting "Grizzly Bears"
      And Alice applies the effect "Create a Monster Role token attached to target creature." targeting "Hill Giant"
      And Bob applies the effect "Create a Monster Role token attached to target creature." targeting "Hill Giant"
      Then "Grizzly Bears" is 3/3
      And "Hill Giant" is 5/5

  @cr:704.5aa
  Rule: Start your engines! gives a player without speed a speed of one

    Scenario: Three more turns of drawing blood reach max speed
      When "Burnout Bashtronaut" enters under Alice's control
      And Alice applies the effect "Each opponent loses 1 life."
      And the game moves to Alice's next upkeep
      And Alice applies the effect "Each opponent loses 1 life."
      And the stack resolves
      Then "Burnout Bashtronaut" does not have double strike
      When the game moves to Alice's next upkeep
      And Alice applies the effect "Each opponent loses 1 life."
      And the stack resolves
      Then "Burnout Bashtronaut" has double strike

  @cr:704.6 @cr:704.6c
  Rule: Commander games add a loss by commander damage

    Scenario: Twenty-one from Isamaru beats Bob with life to spare
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda" with 19 +1/+1 counters
      And "Isamaru, Hound of Konda" is Alice's commander
      When Alice attacks Bob with "Isamaru, Hound of Konda"
      And combat damage is dealt
      Then Bob has lost the game

  @cr:704.6d
  Rule: A commander that has just reached a graveyard may go home

    Scenario: Isamaru dies and then moves to the command zone
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda"
      And "Isamaru, Hound of Konda" is Alice's commander
      When Bob applies the effect "Destroy target creature." targeting "Isamaru, Hound of Konda"
      And Alice chooses yes
      Then "Isamaru, Hound of Konda" died
      And "Isamaru, Hound of Konda" is in the command zone

  @cr:704.7 @example:704.7:1
  Rule: One replacement covers every simultaneous reason to lose

    Scenario: Exquisite Archangel saves Alice from no life and no library at once
      Given Alice controls "Exquisite Archangel"
      And Alice has 1 life
      And Alice's library is "Forest"
      When Alice applies the effect "You draw two cards and you lose 2 life."
      Then the game is not over
      And Alice has 20 life
      And "Exquisite Archangel" is in exile

  @cr:704.8 @example:704.8:1
  Rule: A permanent is remembered as it was before the whole batch of actions

    Scenario: Young Wolf dies with its +1/+1 counter and stays dead
      Given Alice controls "Young Wolf" with 1 +1/+1 counter
      When Bob applies the effect "Put three -1/-1 counters on target creature." targeting "Young Wolf"
      And the stack resolves
      Then "Young Wolf" is in Alice's graveyard

    Scenario: A Wolf whose counters had already cancelled comes back
      Given Alice controls "Young Wolf" with 1 +1/+1 counter
      When Bob applies the effect "Put a -1/-1 counter on target creature." targeting "Young Wolf"
      And Bob applies the effect "Put two -1/-1 counters on target creature." targeting "Young Wolf"
      And the stack resolves
      Then "Young Wolf" died
      And "Young Wolf" is 2/2 and on the battlefield
