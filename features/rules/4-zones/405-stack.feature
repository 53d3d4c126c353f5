Feature: Stack

  @cr:405.1 @cr:405.2
  Rule: Spells and abilities pile up in order, abilities without their cards

    Scenario: The newest is on top and the Pyromancer stays put
      Given Alice controls "Prodigal Pyromancer"
      And Alice has "Grizzly Bears" in hand
      And Bob has "Lightning Bolt" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grizzly Bears"
      And Alice activates "Prodigal Pyromancer" targeting Bob
      And Bob casts "Lightning Bolt" targeting Alice
      Then the stack is "Lightning Bolt", the activated ability of "Prodigal Pyromancer" and "Grizzly Bears"
      And "Prodigal Pyromancer" is on the battlefield

  @cr:405.3
  Rule: Simultaneous objects go on in turn order, each player ordering their own

    Scenario: Bob's trigger is above Alice's
      Given Alice controls "Soul Warden"
      And Bob controls "Essence Warden"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And the top of the stack resolves
      Then the stack is the triggered ability of "Essence Warden" and the triggered ability of "Soul Warden"

    Scenario: Alice picks which of hers is on top
      Given Alice controls "Soul Warden" and "Impact Tremors"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And the top of the stack resolves
      And Alice orders "Impact Tremors" to resolve first
      And the top of the stack resolves
      Then Bob has 19 life
      And Alice has 20 life

  @cr:405.4
  Rule: A spell has its card's characteristics and an ability has none

    Scenario: A red creature's ability is not red
      Given Alice controls "Prodigal Pyromancer"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts "Lightning Bolt" targeting Bob
      Then the top of the stack is a red instant spell
      When Alice activates "Prodigal Pyromancer" targeting Bob
      Then the top of the stack is not red
      And the top of the stack is controlled by Alice

  @cr:405.5
  Rule: A round of passes resolves the top object, or ends the step if there is none

    Scenario: Three rounds clear two spells and the phase
      Given Alice has "Grizzly Bears" and "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And Alice casts "Lightning Bolt" targeting Bob
      And Alice passes priority
      And Bob passes priority
      Then the stack is "Grizzly Bears"
      When Alice passes priority
      And Bob passes priority
      Then it is Alice's first main phase
      When Alice passes priority
      And Bob passes priority
      Then it is Alice's beginning of combat step

  @cr:405.6 @cr:405.6a
  Rule: An effect does not use the stack, but its delayed trigger does

    Scenario: Sneak Attack's sacrifice can be responded to
      Given Alice controls "Sneak Attack"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Sneak Attack"
      And Alice chooses "Grizzly Bears"
      And the game moves to the end step
      Then the stack is the triggered ability of "Sneak Attack"
      And "Grizzly Bears" is on the battlefield

  @cr:405.6b @cr:405.6f
  Rule: Static abilities and state-based actions leave no window

    Scenario: The Elves are dead as soon as the enchantment resolves
      Given Bob controls "Llanowar Elves"
      And Alice has "Night of Souls' Betrayal" in hand
      And Alice has unlimited mana
      When Alice casts "Night of Souls' Betrayal"
      And the top of the stack resolves
      Then "Llanowar Elves" is in Bob's graveyard
      And the stack is empty

  @cr:405.6c
  Rule: A mana ability's side effects are immediate too

    Scenario: Ancient Tomb hurts at once and Bob keeps priority
      Given Bob controls "Ancient Tomb"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And Bob taps "Ancient Tomb" for mana
      Then Bob has 18 life
      And the stack is "Grizzly Bears"
      And Bob has priority

  @cr:405.6d
  Rule: Special actions are immediate

    Scenario: A morph is face up with nothing to respond to
      Given Alice controls "Titanic Bulvox"
      And "Titanic Bulvox" is face down
      And Alice has unlimited mana
      When Alice turns "Titanic Bulvox" face up
      Then "Titanic Bulvox" is 7/4
      And the stack is empty

  @cr:405.6e
  Rule: Turn-based actions are immediate

    Scenario: The turn's draw is never on the stack
      When the game moves to Bob's draw step
      Then Bob has 1 card in hand
      And the stack is empty

  @cr:405.6g @cr:405.6h
  Rule: A concession and its consequences are immediate

    Scenario: Bob's spell and his hold on the Bears vanish
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears"
      And Bob has "Lightning Bolt" in hand
      And Bob has unlimited mana
      When Bob applies the effect "Gain control of target creature." targeting "Grizzly Bears"
      And Bob casts "Lightning Bolt" targeting Alice
      And Bob concedes
      Then Bob has lost the game
      And the stack is empty
      And Alice controls "Grizzly Bears"
      And Alice has 20 life
