Feature: 602 Activating activated abilities

  @cr:602.1 @cr:602.1a
  Rule: Everything before the colon is a cost, paid by the player activating

    @example:602.1a:1
    Scenario: Two mana and a tap are paid before the life is gained
      Given Alice controls "Fountain of Youth", "Island" and "Forest"
      When Alice activates "Fountain of Youth"
      Then Alice controls 3 tapped permanents
      And Alice has 20 life
      When the stack resolves
      Then Alice has 21 life

    Scenario: Bob pays for his own use of Alice's artifact
      Given a custom card:
        """
        Common Well {2}
        Artifact
        Pay 2 life: Draw a card. Any player may activate this ability.
        """
      And Alice controls "Common Well"
      When Bob activates and resolves "Common Well"
      Then Bob has 18 life
      And Bob has 1 card in hand
      And Alice has 20 life

  @cr:602.1b
  Rule: Activation instructions govern activating and are not part of the effect

    Scenario: An upkeep-only ability is refused in the main phase
      Given a custom card:
        """
        Dawn Bell {1}
        Artifact
        {T}: You gain 1 life. Activate only during your upkeep.
        """
      And Alice controls "Dawn Bell"
      Then Alice cannot activate "Dawn Bell"
      When the game moves to Alice's upkeep
      Then Alice can activate "Dawn Bell"

    Scenario: A condition for activating is not checked again on resolution
      Given a custom card:
        """
        Shepherd's Bell {1}
        Artifact
        {T}: You gain 1 life. Activate only if you control a creature.
        """
      And Alice controls "Shepherd's Bell" and "Grizzly Bears"
      When Alice activates "Shepherd's Bell"
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then Alice has 21 life

  @cr:602.1c
  Rule: Only activated abilities are activated

    Scenario: A watcher of activations sees the Pyromancer and not a trigger
      Given a custom card:
        """
        Toll Watcher {1}{W}
        Enchantment
        Whenever you activate an ability that isn't a mana ability, you gain 1 life.
        """
      And Alice controls "Toll Watcher" and "Prodigal Pyromancer"
      When "Elvish Visionary" enters under Alice's control
      And the stack resolves
      And Alice activates and resolves "Prodigal Pyromancer" targeting Bob
      Then Alice has 1 card in hand
      And Alice has 21 life

  @cr:602.1e
  Rule: A freer way to pay an activation cost covers increases to it

    @pending
    Scenario: Blue mana pays a red surcharge on Quicksilver Elemental's ability
      Given a custom card:
        """
        Ember Toll {R}
        Enchantment
        Activated abilities of creatures cost {R} more to activate.
        """
      And Alice controls "Quicksilver Elemental"
      And Bob controls "Ember Toll" and "Prodigal Pyromancer"
      And Alice's mana pool is {U}{U}
      When Alice activates and resolves "Quicksilver Elemental" targeting "Prodigal Pyromancer"
      Then Alice's mana pool is empty
      And "Quicksilver Elemental" has 2 activated abilities

  @cr:602.2
  Rule: Only an object's controller, or its owner if it has none, may activate it

    Scenario: The controller may and the owner may not
      Given Alice controls "Prodigal Pyromancer" owned by Bob
      Then Alice can activate "Prodigal Pyromancer" targeting Bob
      And Bob cannot activate "Prodigal Pyromancer" targeting Alice

    Scenario: A card in hand is cycled by its owner only
      Given Alice has "Akroma's Vengeance" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      Then Alice can activate "Akroma's Vengeance"
      And Bob cannot activate "Akroma's Vengeance"

  @cr:602.2
  Rule: An ability for opponents only is closed to its controller

    Scenario: Bob can activate it and Alice cannot
      Given a custom card:
        """
        Open Gate {1}
        Artifact
        {0}: You gain 1 life. Only your opponents may activate this ability.
        """
      And Alice controls "Open Gate"
      Then Bob can activate "Open Gate"
      And Alice cannot activate "Open Gate" because of rule 602.2

  @cr:602.2a
  Rule: The ability goes on the stack as an object of its own

    Scenario: The ability is on top, colourless, and its source stays put
      Given Alice controls "Prodigal Pyromancer"
      When Alice activates "Prodigal Pyromancer" targeting Bob
      Then the stack is the activated ability of "Prodigal Pyromancer"
      And the top of the stack is colorless and controlled by Alice
      And "Prodigal Pyromancer" is on the battlefield

    Scenario: Activating from the hand reveals the card
      Given Alice has "Akroma's Vengeance" in hand
      And Alice has unlimited mana
      When Alice activates "Akroma's Vengeance"
      Then "Akroma's Vengeance" was revealed

  @cr:602.2a
  Rule: Activating an ability reveals its card only if the card is hidden

    Scenario: A card is revealed to be cycled, and a permanent is not revealed to be tapped
      Given Alice controls "Prodigal Sorcerer"
      And Alice has "Barren Moor" in hand
      And Alice has unlimited mana
      When Alice activates "Prodigal Sorcerer" targeting Bob
      And Alice activates the "cycling" ability of "Barren Moor"
      Then "Barren Moor" was revealed
      And "Prodigal Sorcerer" was not revealed

  @cr:602.2b
  Rule: Targets and costs work as they do for spells

    Scenario: An ability with no legal target cannot be activated
      Given Alice controls "Royal Assassin"
      And Bob controls "Grizzly Bears"
      Then Alice cannot activate "Royal Assassin" targeting "Grizzly Bears"
      When Alice applies the effect "Tap target creature." targeting "Grizzly Bears"
      Then Alice can activate "Royal Assassin" targeting "Grizzly Bears"

    Scenario: A tax is added to the activation cost
      Given Alice controls "Prodigal Pyromancer" and 3 "Mountain"
      And Bob controls "Suppression Field"
      When Alice activates and resolves "Prodigal Pyromancer" targeting Bob
      Then Alice controls 2 tapped lands
      And Bob has 19 life

  @cr:602.2b
  Rule: Changes to the cost of abilities reach only the abilities that they name

    Scenario: A tax on abilities other than mana abilities spares the Elves
      Given Alice controls "Suppression Field", "Llanowar Elves" and "Prodigal Sorcerer"
      And Alice has "Forest" in hand
      Then Alice cannot activate "Prodigal Sorcerer" targeting Bob for lack of mana
      When Alice taps "Llanowar Elves" for mana
      And Alice plays "Forest"
      And Alice activates "Prodigal Sorcerer" targeting Bob
      Then Alice's mana pool is empty
      And "Forest" is tapped

    Scenario: A discount on equip abilities leaves other abilities at full price
      Given Alice controls "Auriok Steelshaper", "Bonesplitter" and "Jayemdae Tome"
      And Alice's mana pool is {3}
      Then Alice cannot activate "Jayemdae Tome" for lack of mana
      When Alice activates "Bonesplitter" targeting "Auriok Steelshaper"
      Then Alice's mana pool is {3}

  @cr:602.3
  Rule: An opponent told to make an activation choice makes it during activation

    Scenario: Bob aims the Witches' second point before anything resolves
      Given Alice controls "Cuombajj Witches"
      When Alice activates "Cuombajj Witches" targeting Bob
      And Bob targets Alice
      Then the top of the stack targets Bob and Alice

    @cr:602.3a
    Scenario: With two opponents the activator says who aims
      Given the players are Alice, Bob and Carol
      And Alice controls "Cuombajj Witches"
      When Alice activates "Cuombajj Witches" targeting Bob
      And Alice chooses Carol
      And Carol targets Bob
      And the stack resolves
      Then Bob has 18 life

    @cr:602.3b
    Scenario: The activator aims first, even on the other player's turn
      Given Bob controls "Cuombajj Witches"
      And Alice controls "Memnite"
      When Bob activates "Cuombajj Witches"
      And Bob targets "Memnite"
      And Alice targets Bob
      And the stack resolves
      Then "Memnite" is in Alice's graveyard
      And Bob has 19 life

  @cr:602.4
  Rule: A tax from an ability does not reach what is already on the stack

    Scenario: Shock resolves at its old price
      Given a custom card:
        """
        Toll Gong {2}
        Artifact
        {T}: Until end of turn, spells your opponents cast cost {1} more to cast.
        """
      And Alice controls 2 "Mountain"
      And Bob controls "Toll Gong"
      And Alice has "Shock" and "Lightning Bolt" in hand
      When Alice casts "Shock" targeting Bob
      And Bob activates and resolves "Toll Gong"
      Then Bob has 18 life
      And Alice controls 1 untapped land
      And "Lightning Bolt" would cost {1}{R}

  @cr:602.5
  Rule: A prohibited ability cannot be started

    Scenario: Cursed Totem stops creatures, mana abilities included, and not artifacts
      Given Alice controls "Prodigal Pyromancer", "Llanowar Elves" and "Sol Ring"
      And Bob controls "Cursed Totem"
      Then Alice cannot activate "Prodigal Pyromancer" targeting Bob
      And Alice cannot tap "Llanowar Elves" for mana
      And Alice can tap "Sol Ring" for mana

  @cr:602.5a
  Rule: Summoning sickness stops only costs with the tap or untap symbol

    Scenario: A new Fanatic can be sacrificed but a new Pyromancer needs haste
      Given Alice controls "Prodigal Pyromancer" summoning sick
      And Alice controls "Mogg Fanatic" summoning sick
      Then Alice cannot activate "Prodigal Pyromancer" targeting Bob
      And Alice can activate "Mogg Fanatic" targeting Bob
      When "Fervor" enters under Alice's control
      Then Alice can activate "Prodigal Pyromancer" targeting Bob

  @cr:602.5b
  Rule: A limit on use follows the object to a new controller

    Scenario: A stolen Rootwalla has had its one pump until next turn
      Given Alice controls "Rootwalla"
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates and resolves "Rootwalla"
      And Bob applies the effect "Gain control of target creature." targeting "Rootwalla"
      Then Bob cannot activate "Rootwalla"
      When the turn ends
      Then Bob can activate "Rootwalla"

  @cr:602.5b
  Rule: A limit of twice a turn allows the second use and not the third

    Scenario: The count is kept for each permanent and starts again next turn
      Given a custom card:
        """
        Twice Bell {1}
        Artifact
        {0}: You gain 1 life. Activate no more than twice each turn.
        """
      And Alice controls "Twice Bell" called "old" and "Twice Bell" called "new"
      When Alice activates and resolves "old"
      And Alice activates and resolves "old"
      Then Alice cannot activate "old" because of rule 602.5b
      And Alice can activate "new"
      When the turn ends
      Then Alice can activate "old"

  @cr:602.5c
  Rule: Each acquired copy of a limited ability has its own limit

    Scenario: Necrotic Ooze pumps once for each Rootwalla in the graveyard
      Given Alice controls "Necrotic Ooze"
      And Alice has 2 "Rootwalla" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves ability 1 of "Necrotic Ooze"
      Then Alice cannot activate ability 1 of "Necrotic Ooze"
      When Alice activates and resolves ability 2 of "Necrotic Ooze"
      Then "Necrotic Ooze" is 8/7

  @cr:602.5d
  Rule: Sorcery timing means an empty stack in the player's own main phase

    Scenario: Equip is refused with a spell waiting and in combat
      Given Alice controls "Bonesplitter" and "Grizzly Bears"
      And Alice has "Memnite" in hand
      And Alice has unlimited mana
      Then Alice can activate "Bonesplitter" targeting "Grizzly Bears"
      When Alice casts "Memnite"
      Then Alice cannot activate "Bonesplitter" targeting "Grizzly Bears"
      When the game moves to the beginning of combat step
      Then Alice cannot activate "Bonesplitter" targeting "Grizzly Bears"

  @cr:602.5e
  Rule: Instant timing keeps a mana ability out of the middle of a payment

    Scenario: A gem limited to instant timing must be tapped beforehand
      Given a custom card:
        """
        Slow Gem {1}
        Artifact
        {T}: Add {R}. Activate only as an instant.
        """
      And Alice controls "Slow Gem"
      And Alice has "Shock" in hand
      Then Alice cannot cast "Shock" targeting Bob tapping "Slow Gem" for {R} while paying because of rule 605.3a
      When Alice taps "Slow Gem" for mana
      And Alice casts and resolves "Shock" targeting Bob
      Then Bob has 18 life
