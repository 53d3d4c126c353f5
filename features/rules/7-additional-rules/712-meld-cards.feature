Feature: Meld cards

  @cr:712.4a @cr:712.5a @cr:712.8g @cr:712.14c
  Rule: A meld pair becomes one permanent with the combined back face

    Scenario: The Rats and the Scavengers are one 5/6 worth seven
      Given Alice controls "Graf Rats" and "Midnight Scavengers"
      When the game moves to the beginning of combat step
      And the stack resolves
      Then Alice controls 1 creature
      And Alice controls 1 5/6 creature named "Chittering Host"
      And "Graf Rats" has mana value 7

  @cr:712.4 @cr:712.4b @cr:712.4c
  Rule: A meld card cannot transform

    Scenario: Graf Rats stay Rats while the Gargoyle turns
      Given Alice controls "Graf Rats" and "Thraben Gargoyle"
      When Alice applies the effect "Transform target creature." targeting "Graf Rats"
      And Alice applies the effect "Transform target creature." targeting "Thraben Gargoyle"
      Then "Graf Rats" is 2/1 and named "Graf Rats"
      And "Thraben Gargoyle" is transformed

  @cr:712.8b
  Rule: A meld card is cast as its front face

    Scenario: The Scavengers are a Human spell worth five
      Given Alice has "Midnight Scavengers" in hand
      And Alice has unlimited mana
      When Alice casts "Midnight Scavengers"
      Then "Midnight Scavengers" is a Human spell
      And "Midnight Scavengers" has mana value 5

  @cr:712.5b
  Rule: Hanweir's two cards are a pair

    Scenario: The Battlements and the Garrison make the Township
      Given Alice controls "Hanweir Battlements" and "Hanweir Garrison"
      And Alice has unlimited mana
      When Alice activates and resolves the "{3}{R}{R}" ability of "Hanweir Battlements"
      Then Alice controls 1 permanent
      And Alice controls 1 7/4 creature named "Hanweir, the Writhing Township"

  @cr:712.5c
  Rule: Bruna and Gisela are a pair

    Scenario: The sisters make Brisela at the end step
      Given Alice controls "Bruna, the Fading Light" and "Gisela, the Broken Blade"
      When the game moves to the end step
      And the stack resolves
      Then Alice controls 1 permanent
      And Alice controls 1 9/10 creature named "Brisela, Voice of Nightmares"

  @cr:712.5d
  Rule: Mishra and the Dragon Engine are a pair

    @pending
    Scenario: They meld while attacking
      Given Alice controls "Mishra, Claimed by Gix" and "Phyrexian Dragon Engine"
      When Alice attacks Bob with "Mishra, Claimed by Gix" and "Phyrexian Dragon Engine"
      And the top of the stack resolves
      Then Alice controls 1 attacking creature named "Mishra, Lost to Phyrexia"

  @cr:712.5e
  Rule: Urza and his stones are a pair

    @pending
    Scenario: They make a planeswalker
      Given Alice controls "Urza, Lord Protector" and "The Mightstone and Weakstone"
      And Alice has unlimited mana
      When Alice activates and resolves "Urza, Lord Protector"
      Then Alice controls 1 permanent
      And Alice controls 1 planeswalker named "Urza, Planeswalker"

  @cr:712.5f
  Rule: Titania and Argoth are a pair

    Scenario: They meld in the upkeep and bring the lands back
      Given Bob controls "Titania, Voice of Gaea" and "Argoth, Sanctum of Nature"
      And Bob has 4 "Forest" in graveyard
      And Bob controls "Swamp"
      When the turn ends
      And the stack resolves
      Then Bob controls 1 5/5 creature named "Titania, Gaea Incarnate"

  @cr:712.5g
  Rule: Fang and Vanille are a pair

    Scenario: They make Ragnarok for five mana
      Given Alice controls "Fang, Fearless l'Cie" and "Vanille, Cheerful l'Cie"
      And Alice has unlimited mana
      And it is Alice's draw step
      When the game moves to the main phase
      And the stack resolves
      And Alice pays
      Then Alice controls 1 7/6 creature named "Ragnarok, Divine Deliverance"

  @cr:712.21 @cr:712.21e @example:712.21:1
  Rule: One permanent leaves and two cards arrive

    Scenario: The Host is one death and two creature cards
      Given Alice controls "Graf Rats", "Midnight Scavengers" and "Zulaport Cutthroat"
      And Bob controls "Profane Memento"
      When the game moves to the second main phase
      And Bob applies the effect "Destroy target creature." targeting "Graf Rats"
      And the stack resolves
      Then "Zulaport Cutthroat" has triggered 1 time
      And "Profane Memento" has triggered 2 times
      And Alice has "Graf Rats" and "Midnight Scavengers" in graveyard

  @cr:712.21a
  Rule: The owner orders the two cards in a library

    Scenario: Alice puts the Scavengers above the Rats
      Given Alice controls "Graf Rats" and "Midnight Scavengers"
      When the game moves to the second main phase
      And Bob applies the effect "Put target creature on top of its owner's library." targeting "Graf Rats"
      And Alice orders "Midnight Scavengers" and "Graf Rats" from the top
      Then the top of Alice's library is "Midnight Scavengers", "Graf Rats"

  @cr:712.21b @example:712.21b:1
  Rule: Whoever exiles a melded permanent orders the two cards

    @pending
    Scenario: Duplicant can take after either card
      Given Alice controls "Graf Rats" and "Midnight Scavengers"
      When the game moves to the second main phase
      And "Duplicant" enters under Bob's control
      And Bob targets "Graf Rats"
      And the stack resolves
      And Bob chooses yes
      Then it is possible that "Duplicant" is 2/1
      And it is possible that "Duplicant" is 3/3

  @cr:712.21c
  Rule: An effect that follows the permanent finds both cards

    @example:712.21c:1
    Scenario: Otherworldly Journey returns both, each with a counter
      Given Alice controls "Graf Rats" and "Midnight Scavengers"
      And Alice has "Otherworldly Journey" in hand
      And Alice has unlimited mana
      When the game moves to the second main phase
      And Alice casts and resolves "Otherworldly Journey" targeting "Graf Rats"
      And the game moves to the end step
      And the stack resolves
      Then "Graf Rats" is 3/2 and on the battlefield
      And "Midnight Scavengers" is 4/4 and on the battlefield

    @example:712.21c:2
    Scenario: False Demise returns both
      Given Alice controls "Graf Rats" and "Midnight Scavengers"
      And Alice has "False Demise" in hand
      And Alice has unlimited mana
      When the game moves to the second main phase
      And Alice casts and resolves "False Demise" targeting "Graf Rats"
      And Bob applies the effect "Destroy target creature." targeting "Graf Rats"
      And the stack resolves
      Then "Graf Rats" is 2/1 and on the battlefield
      And "Midnight Scavengers" is 3/3 and on the battlefield

    @example:712.21c:3
    Scenario: Mimic Vat takes both with one choice
      Given Alice controls "Graf Rats" and "Midnight Scavengers"
      And Bob controls "Mimic Vat"
      When the game moves to the second main phase
      And Bob applies the effect "Destroy target creature." targeting "Graf Rats"
      And the stack resolves
      And Bob chooses yes
      Then "Graf Rats" is in exile
      And "Midnight Scavengers" is in exile

  @cr:712.21d @example:712.21d:1
  Rule: One replacement effect moves both cards

    Scenario: Alice picks the Wheel over the Leyline for the whole Host
      Given Alice controls "Graf Rats" and "Midnight Scavengers"
      And Alice controls "Wheel of Sun and Moon" attached to Alice
      And Bob controls "Leyline of the Void"
      When the game moves to the second main phase
      And Bob applies the effect "Destroy target creature." targeting "Graf Rats"
      And Alice applies "Wheel of Sun and Moon" first
      Then Alice has "Graf Rats" and "Midnight Scavengers" in library
