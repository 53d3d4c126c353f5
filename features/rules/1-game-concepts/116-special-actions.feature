Feature: Special actions

  @cr:116.1 @cr:116.2a @cr:116.3
  Rule: Playing a land uses no stack, keeps priority and happens once a turn

    Scenario: The Forest is there at once
      Given Alice has "Forest" and "Island" in hand
      When Alice plays "Forest"
      Then "Forest" is on the battlefield
      And the stack is empty
      And Alice has priority
      And Alice cannot play "Island"

  @cr:116.2b
  Rule: A creature is turned face up whenever its controller has priority

    Scenario: Unmorphing beats a Shock on the stack
      Given Bob controls "Titanic Bulvox"
      And "Titanic Bulvox" is face down
      And Bob has unlimited mana
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts "Shock" targeting "Titanic Bulvox"
      And Bob turns "Titanic Bulvox" face up
      Then "Titanic Bulvox" is 7/4
      And the stack is "Shock"
      When the stack resolves
      Then "Titanic Bulvox" is on the battlefield

  @cr:116.2b
  Rule: Only a face-down permanent can be turned face up, and only by its controller

    Scenario: Neither Bob's morph, a face-up morph nor a card in hand can be turned
      Given Bob controls "Battering Craghorn"
      And "Battering Craghorn" is face down
      And Alice controls "Exalted Angel"
      And Alice has "Willbender" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      Then Bob can turn "Battering Craghorn" face up
      And Alice cannot turn "Battering Craghorn" face up because of rule 116.2b
      And Alice cannot turn "Exalted Angel" face up because of rule 116.2b
      And Alice cannot turn "Willbender" face up because of rule 116.2b

    Scenario: A face-down creature card that was not manifested has no cost for turning up
      Given Alice controls "Hill Giant"
      And "Hill Giant" is face down
      And Alice has unlimited mana
      Then Alice cannot turn "Hill Giant" face up because of rule 116.2b

  @cr:116.2c
  Rule: An effect may offer an action to be taken later

    @pending
    Scenario: Unpaid, Quenchable Fire burns again
      Given Alice has "Quenchable Fire" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Quenchable Fire" targeting Bob
      And the game moves to Alice's upkeep
      And the stack resolves
      Then Bob has 14 life

  @cr:116.2f
  Rule: A card is suspended only when it could be cast

    Scenario: Rift Bolt is exiled at once
      Given Alice has "Rift Bolt" in hand
      And Alice has unlimited mana
      When Alice suspends "Rift Bolt"
      Then "Rift Bolt" is in exile
      And the stack is empty

    Scenario: A sorcery cannot be suspended in the end step
      Given Alice has "Rift Bolt" in hand
      And Alice has unlimited mana
      When the game moves to the end step
      Then Alice cannot suspend "Rift Bolt"

  @cr:116.2f @cr:116.2h @cr:116.2k
  Rule: Suspending, foretelling and plotting take a card with that keyword from the player's own hand

    Scenario: Cards in a graveyard, in Bob's hand or without the keyword are refused
      Given Alice has "Rift Bolt", "Behold the Multiverse" and "Djinn of Fool's Fall" in graveyard
      And Bob has "Search for Tomorrow" in hand
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      Then Alice cannot suspend "Rift Bolt" because of rule 116.2f
      And Alice cannot suspend "Search for Tomorrow" because of rule 116.2f
      And Alice cannot suspend "Shock" because of rule 116.2f
      And Alice cannot foretell "Behold the Multiverse" because of rule 116.2h
      And Alice cannot plot "Djinn of Fool's Fall" because of rule 116.2k

  @cr:116.2h
  Rule: A card is foretold at any time in its owner's turn

    Scenario: Foretelling works with a spell on the stack
      Given Alice has "Grizzly Bears" and "Behold the Multiverse" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And Alice foretells "Behold the Multiverse"
      Then "Behold the Multiverse" is in exile
      And the stack is "Grizzly Bears"

    Scenario: It does not work in Bob's turn
      Given Alice has "Behold the Multiverse" in hand
      And Alice has unlimited mana
      When the game moves to Bob's upkeep
      Then Alice cannot foretell "Behold the Multiverse"

  @cr:116.2k
  Rule: A card is plotted with the stack empty

    Scenario: The Djinn waits for the stack to clear
      Given Alice has "Grizzly Bears" and "Djinn of Fool's Fall" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      Then Alice cannot plot "Djinn of Fool's Fall"
      When the stack resolves
      And Alice plots "Djinn of Fool's Fall"
      Then "Djinn of Fool's Fall" is in exile
      And the stack is empty
