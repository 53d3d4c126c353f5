Feature: Steps name objects in many ways

  Background:
    Given Alice has unlimited mana
    And Bob has unlimited mana

  Rule: A name means the card that is printed with it

    Scenario: A copy answers to its printed name
      Given Bob controls "Grizzly Bears"
      And Alice has "Clone" in hand
      When Alice casts and resolves "Clone"
      And Alice copies "Grizzly Bears"
      Then "Clone" is named "Grizzly Bears" and controlled by Alice
      And "Grizzly Bears" is controlled by Bob

    Scenario: A token answers to its name when no card does
      When Alice applies the effect "Create a Clue token."
      Then "Clue" is a token
      And the "Clue Token" token is an artifact

    Scenario: Case, quotes, contractions and full stops are free
      Given ALICE controls “grizzly  BEARS”.
      And alice has "Shock" in hand
      When Alice casts and resolves “SHOCK”, targeting bob.
      Then Bob’s mana pool is empty
      And "Grizzly Bears" isn't multicoloured
      And "Grizzly Bears" doesn’t have flying
      And Bob can't play "Shock"
      And Bob has eighteen life

  Rule: Labels, players and order tell namesakes apart

    Scenario: A label follows its card to another zone
      Given Bob controls "Grizzly Bears" called "elder" and "Grizzly Bears" called "cub"
      When Alice applies the effect "Destroy target creature." targeting "cub"
      Then "cub" is in Bob's graveyard
      And "elder" is on the battlefield

    Scenario: A token gets its label later
      Given Alice has "Raise the Alarm" in hand
      When Alice casts and resolves "Raise the Alarm"
      And the "Soldier" token is called "scout"
      And Alice applies the effect "Tap target creature." targeting "scout"
      Then "scout" is tapped
      And 1 "Soldier" token is untapped

    Scenario: A player's name picks by controller, or else by owner
      Given Alice controls "Forest" owned by Bob
      And Bob has "Forest" in graveyard
      And Bob controls a Treasure token
      And Alice controls a Treasure token
      When Alice taps Alice's "Forest" for mana
      And Bob taps Bob's "Treasure" token for {R}
      Then Alice's "Forest" is tapped
      And Bob's "Forest" is in Bob's graveyard
      And Alice's "Treasure" token is on the battlefield
      And Bob's "Treasure" token no longer exists

    Scenario: Ordinals keep their meaning when an earlier object leaves
      Given Alice controls 3 1/1 white Soldier creature tokens
      When Alice applies the effect "Destroy target creature." targeting the first "Soldier" token
      And Alice applies the effect "Tap target creature." targeting the second "Soldier" token
      Then the first "Soldier" token died
      And the second "Soldier" token is tapped
      And the third "Soldier" token is untapped
      And the last "Soldier" token is untapped

  Rule: Counts pick several in a When and are exact in a Then

    Scenario: Two of three lands are tapped
      Given Alice controls 3 "Forest"
      When Alice taps 2 "Forest" for mana
      Then 2 "Forest" are tapped
      And 1 "Forest" is untapped
      And each "Forest" is on the battlefield
      And Alice controls 3 "Forest"

  Rule: A When sets aside the objects that it could not apply to

    Scenario: The untapped land is the one that is tapped
      Given Alice controls "Forest" tapped
      And Alice controls "Forest"
      And Bob controls "Forest"
      When Alice taps "Forest" for mana
      Then Alice controls 2 tapped lands
      And Bob's "Forest" is untapped

    Scenario: The card in hand is cast at the creature on the battlefield
      Given Alice has "Shock" and "Grizzly Bears" in graveyard
      And Alice has "Shock" in hand
      And Bob controls "Grizzly Bears"
      When Alice casts and resolves "Shock" targeting "Grizzly Bears"
      Then Alice has 2 "Shock" in graveyard
      And Bob's "Grizzly Bears" died

    Scenario: A name repeated among targets is one object
      Given Alice controls 2 "Grizzly Bears"
      When Alice applies the effect "Tap target creature. Put a +1/+1 counter on target creature." targeting "Grizzly Bears" and "Grizzly Bears"
      Then Alice controls 1 tapped 3/3 creature

  Rule: Things on the stack are named by where they came from

    Scenario: A copy of a spell
      Given Alice has "Shock" and "Twincast" in hand
      And Bob controls "Grizzly Bears"
      When Alice casts "Shock" targeting Bob
      And Alice casts "Twincast" targeting the top of the stack
      And "Twincast" resolves
      And Alice changes the target to "Grizzly Bears"
      Then the stack is the copy of "Shock" that targets "Grizzly Bears" and "Shock"
      And the copy of "Shock" targets "Grizzly Bears"
      When the copy of "Shock" resolves
      Then "Grizzly Bears" died
      And Bob has 20 life

    Scenario: Activated and triggered abilities
      Given Alice controls "Prodigal Sorcerer" and "Soul Warden"
      And Bob has "Stifle" in hand
      When Alice activates "Prodigal Sorcerer" targeting Bob
      And "Grizzly Bears" enters under Bob's control
      Then the stack is the triggered ability of "Soul Warden" and the activated ability of "Prodigal Sorcerer"
      When Bob casts and resolves "Stifle" targeting the activated ability of "Prodigal Sorcerer" that targets Bob
      Then Bob has 20 life
      And Alice has 21 life
