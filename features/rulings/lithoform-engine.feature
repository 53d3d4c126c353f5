Feature: Lithoform Engine

  @ruling:lithoform-engine:b3038b12 @cr:607.3
  Rule: A copy of a linked ability is linked too

    Scenario: Both creatures that Fiend Hunter took come back
      Given Alice controls "Lithoform Engine"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has unlimited mana
      When "Fiend Hunter" enters under Alice's control
      And Alice targets "Grizzly Bears"
      And Alice activates the "{2}, {T}" ability of "Lithoform Engine" targeting the top of the stack
      And the top of the stack resolves
      And Alice changes the target to "Hill Giant"
      And the stack resolves
      And Alice chooses yes
      And Alice chooses yes
      Then Bob has "Grizzly Bears" and "Hill Giant" in exile
      When Bob applies the effect "Destroy target creature." targeting "Fiend Hunter"
      And the stack resolves
      Then Bob controls "Grizzly Bears" and "Hill Giant"

    Scenario: Exclusion Ritual bans both names
      Given it is Bob's turn
      And Alice controls "Lithoform Engine"
      And Bob controls "Grizzly Bears" called "bears"
      And Bob controls "Hill Giant" called "giant"
      And Bob has "Grizzly Bears" called "more bears" in hand
      And Bob has "Hill Giant" called "another giant" in hand
      And Bob has "Gray Ogre" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When "Exclusion Ritual" enters under Alice's control
      And Alice targets "bears"
      And Alice activates the "{2}, {T}" ability of "Lithoform Engine" targeting the top of the stack
      And the top of the stack resolves
      And Alice changes the target to "giant"
      And the stack resolves
      Then Bob cannot cast "more bears"
      And Bob cannot cast "another giant"
      And Bob can cast "Gray Ogre"

  @ruling:lithoform-engine:00488ad3 @cr:707.10 @cr:115.7f
  Rule: A copy may have new targets but keeps the shares

    Scenario: The copy of Arc Lightning deals two and one again
      Given Alice controls "Lithoform Engine"
      And Bob controls "Craw Wurm" and "Hill Giant"
      And Alice has "Arc Lightning" in hand
      And Alice has unlimited mana
      When Alice casts "Arc Lightning" dividing 2 to Bob and 1 to Alice
      And Alice activates and resolves the "{3}, {T}" ability of "Lithoform Engine" targeting "Arc Lightning"
      And Alice changes the targets to "Craw Wurm" and "Hill Giant"
      Then "Craw Wurm" has 2 damage
      And "Hill Giant" has 1 damage
      And Bob has 18 life

    Scenario: The copy of Verdurous Gearhulk's trigger gives three counters and one again
      Given Alice controls "Lithoform Engine", "Grizzly Bears", "Hill Giant" and "Craw Wurm"
      And Alice has unlimited mana
      When "Verdurous Gearhulk" enters under Alice's control
      And Alice targets "Verdurous Gearhulk" and "Grizzly Bears"
      And Alice assigns 3 damage to "Verdurous Gearhulk" and 1 damage to "Grizzly Bears"
      And Alice activates and resolves the "{2}, {T}" ability of "Lithoform Engine" targeting the top of the stack
      And Alice changes the targets to "Hill Giant" and "Craw Wurm"
      Then "Hill Giant" has 3 +1/+1 counters
      And "Craw Wurm" has 1 +1/+1 counter
      And "Grizzly Bears" has 1 +1/+1 counter

  @ruling:lithoform-engine:5db2f6ba @cr:111.13
  Rule: The token that a copied permanent spell becomes is not created

    Scenario: Parallel Lives does not double it
      Given Alice controls "Lithoform Engine" and "Parallel Lives"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And Alice activates and resolves the "{4}, {T}" ability of "Lithoform Engine" targeting "Grizzly Bears"
      Then Alice controls 1 token

  @ruling:lithoform-engine:482184ae @cr:707.10 @cr:405.2
  Rule: The copy resolves first

    Scenario: The copy of Shock deals its damage while Shock waits
      Given Alice controls "Lithoform Engine"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts "Shock" targeting Bob
      And Alice activates the "{3}, {T}" ability of "Lithoform Engine" targeting "Shock"
      And the top of the stack resolves
      And Alice keeps the targets
      Then the stack is the copy of "Shock" and "Shock"
      When the top of the stack resolves
      Then Bob has 18 life
      And the stack is "Shock"

  @ruling:lithoform-engine:114ba885 @cr:707.10
  Rule: The copy is kicked if the original was, and cannot be kicked afresh

    Scenario: A kicked Burst Lightning and its copy deal eight
      Given Alice controls "Lithoform Engine"
      And Alice has "Burst Lightning" in hand
      And Alice has unlimited mana
      When Alice casts "Burst Lightning" kicked targeting Bob
      And Alice activates and resolves the "{3}, {T}" ability of "Lithoform Engine" targeting "Burst Lightning"
      And Alice keeps the targets
      Then Bob has 12 life

    Scenario: An unkicked one and its copy deal four, whatever mana Alice has
      Given Alice controls "Lithoform Engine"
      And Alice has "Burst Lightning" in hand
      And Alice has unlimited mana
      When Alice casts "Burst Lightning" targeting Bob
      And Alice activates and resolves the "{3}, {T}" ability of "Lithoform Engine" targeting "Burst Lightning"
      And Alice keeps the targets
      Then Bob has 16 life

  @ruling:lithoform-engine:504f4fe3 @cr:707.10
  Rule: The copy has the same X

    Scenario: Blaze for three deals six in all
      Given Alice controls "Lithoform Engine"
      And Alice has "Blaze" in hand
      And Alice has unlimited mana
      When Alice casts "Blaze" with X=3 targeting Bob
      And Alice activates and resolves the "{3}, {T}" ability of "Lithoform Engine" targeting "Blaze"
      And Alice keeps the targets
      Then Bob has 14 life

    Scenario: Kessig Wolf Run for three gives six power
      Given Alice controls "Lithoform Engine", "Kessig Wolf Run" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates "Kessig Wolf Run" with X=3 targeting "Grizzly Bears"
      And Alice activates and resolves the "{2}, {T}" ability of "Lithoform Engine" targeting the top of the stack
      Then "Grizzly Bears" is 8/2

  @ruling:lithoform-engine:44de394f @cr:603.1 @cr:702.108a
  Rule: Keywords such as prowess are triggered abilities that it can copy

    Scenario: The Swiftspear grows twice
      Given Alice controls "Lithoform Engine" and "Monastery Swiftspear"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts "Shock" targeting Bob
      And Alice activates and resolves the "{2}, {T}" ability of "Lithoform Engine" targeting the top of the stack
      Then "Monastery Swiftspear" is 3/4

  @ruling:lithoform-engine:5f81ea74 @cr:707.10c
  Rule: Any number of the copy's targets may change, and one with no legal replacement stays

    Scenario: None is changed
      Given Alice controls "Lithoform Engine"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Frost Breath" in hand
      And Alice has unlimited mana
      When Alice casts "Frost Breath" targeting "Grizzly Bears" and "Hill Giant"
      And Alice activates the "{3}, {T}" ability of "Lithoform Engine" targeting "Frost Breath"
      And the top of the stack resolves
      And Alice keeps the targets
      Then the copy of "Frost Breath" targets "Grizzly Bears" and "Hill Giant"

    Scenario: Both are changed
      Given Alice controls "Lithoform Engine"
      And Bob controls "Grizzly Bears", "Hill Giant", "Craw Wurm" and "Gray Ogre"
      And Alice has "Frost Breath" in hand
      And Alice has unlimited mana
      When Alice casts "Frost Breath" targeting "Grizzly Bears" and "Hill Giant"
      And Alice activates and resolves the "{3}, {T}" ability of "Lithoform Engine" targeting "Frost Breath"
      And Alice changes the targets to "Craw Wurm" and "Gray Ogre"
      Then Bob controls 4 tapped creatures

    Scenario: The artifact is changed and the enchantment, now illegal, is kept
      Given Alice controls "Lithoform Engine"
      And Bob controls "Sol Ring", "Ornithopter" and "Glorious Anthem"
      And Alice has "Hull Breach" in hand
      And Alice has unlimited mana
      When Alice casts "Hull Breach" choosing mode 3 targeting "Sol Ring" and "Glorious Anthem"
      And Bob applies the effect "Target enchantment gains hexproof until end of turn." targeting "Glorious Anthem"
      And Alice activates the "{3}, {T}" ability of "Lithoform Engine" targeting "Hull Breach"
      And the top of the stack resolves
      And Alice changes the targets to "Ornithopter" and "Glorious Anthem"
      Then the copy of "Hull Breach" targets "Ornithopter" and "Glorious Anthem"
      When the stack resolves
      Then Bob controls no artifacts
      And "Glorious Anthem" is on the battlefield

  @ruling:lithoform-engine:f41d1d5a @cr:707.10b
  Rule: A copied ability keeps the original's source

    Scenario: Both pings come from the Sorcerer with lifelink
      Given Alice controls "Lithoform Engine" and "Prodigal Sorcerer"
      And Alice controls "Basilisk Collar" attached to "Prodigal Sorcerer"
      And Alice has unlimited mana
      When Alice activates "Prodigal Sorcerer" targeting Bob
      And Alice activates and resolves the "{2}, {T}" ability of "Lithoform Engine" targeting the top of the stack
      And Alice keeps the targets
      Then Bob has 18 life
      And Alice has 22 life

  @ruling:lithoform-engine:074f034c @cr:602.1 @cr:702.6a
  Rule: Abilities with a colon are activated, and so are keywords such as equip

    Scenario: Equip is copied onto another creature
      Given Alice controls "Lithoform Engine", "Bonesplitter", "Grizzly Bears" and "Hill Giant"
      And Alice has unlimited mana
      When Alice activates the "equip" ability of "Bonesplitter" targeting "Grizzly Bears"
      And Alice activates the "{2}, {T}" ability of "Lithoform Engine" targeting the top of the stack
      And the top of the stack resolves
      And Alice changes the target to "Hill Giant"
      And the top of the stack resolves
      Then "Bonesplitter" is attached to "Hill Giant"
      When the stack resolves
      Then "Bonesplitter" is attached to "Grizzly Bears"

    Scenario: A printed cost and effect is copied
      Given Alice controls "Lithoform Engine" and "Jayemdae Tome"
      And Alice has unlimited mana
      When Alice activates "Jayemdae Tome"
      And Alice activates and resolves the "{2}, {T}" ability of "Lithoform Engine" targeting the top of the stack
      Then Alice has 2 cards in hand
