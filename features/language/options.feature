Feature: Options state the choices of casting and activating

  Rule: Targets, modes, X and division are stated with the action

    Background:
      Given Alice has unlimited mana
      And Bob controls "Grizzly Bears" and "Hill Giant"

    Scenario: Nothing skips a group of targets
      When Alice applies the effect "Destroy up to one target creature. Tap target creature." targeting nothing, "Hill Giant"
      Then "Hill Giant" is tapped and on the battlefield

    Scenario: Nothing alone leaves no question open
      When Alice applies the effect "Destroy up to one target creature." targeting nothing
      Then Bob controls 2 creatures

    Scenario: A semicolon ends a group that has room left
      When Alice applies the effect "Tap up to two target creatures. Destroy up to one target creature." targeting "Hill Giant"; "Grizzly Bears"
      Then "Hill Giant" is tapped
      And "Grizzly Bears" died

    Scenario: A semicolon also follows a group that is full
      When Alice applies the effect "Tap target creature. Destroy up to one target creature." targeting "Hill Giant"; "Grizzly Bears"
      Then "Hill Giant" is tapped
      And "Grizzly Bears" died

    Scenario: The value of X
      Given Alice has "Blaze" in hand
      When Alice casts "Blaze" with X=3, targeting Bob
      Then "Blaze" has X=3 and mana value 4
      When the stack resolves
      Then Bob has 17 life

    Scenario: One mode
      Given Alice has "Healing Salve" in hand
      When Alice casts and resolves "Healing Salve" choosing mode 1 targeting Alice
      Then Alice has 23 life

    Scenario: Two modes, with their targets in printed order
      Given Alice has "Kolaghan's Command" in hand
      And Bob has 1 card in hand
      When Alice casts and resolves "Kolaghan's Command" targeting Bob and "Grizzly Bears" choosing modes 2 and 4
      Then Bob has no cards in hand
      And "Grizzly Bears" died

    Scenario: A division names its targets
      Given Alice has "Arc Lightning" in hand
      When Alice casts and resolves "Arc Lightning" dividing 2 to "Hill Giant" and 1 to Bob
      Then "Hill Giant" has 2 damage
      And Bob has 19 life

  Rule: Optional and alternative costs are paid only when stated

    Background:
      Given Alice has unlimited mana

    Scenario: Kicked or not
      Given Alice has 2 "Burst Lightning" in hand
      When Alice casts and resolves "Burst Lightning" targeting Bob
      Then Bob has 18 life
      When Alice casts "Burst Lightning" kicked targeting Bob
      Then the top of the stack is kicked

    Scenario: Kicked several times
      Given Alice has "Gnarlid Pack" in hand
      Then "Gnarlid Pack" would cost {3}{G}{G}{G} kicked 2 times
      When Alice casts and resolves "Gnarlid Pack" kicked 2 times
      Then "Gnarlid Pack" is 4/4

    Scenario: A keyword's cost
      Given Alice has "Think Twice" in graveyard
      Then Alice cannot cast "Think Twice"
      When Alice casts and resolves "Think Twice" using flashback
      Then "Think Twice" was exiled

    Scenario: The card's own alternative cost
      Given Alice controls "Island"
      And Alice has "Shock" and "Daze" in hand
      When Alice casts "Shock" targeting Bob
      And Alice casts "Daze" using its alternative cost returning "Island" targeting "Shock"
      Then "Island" is in Alice's hand

    Scenario: The card's own additional cost
      Given a custom card:
        """
        Tithe of Ash {B}
        Sorcery
        As an additional cost to cast this spell, you may pay 3 life.
        Draw a card.
        """
      And Alice has "Tithe of Ash" in hand
      Then "Tithe of Ash" would cost {B} and 3 life using its additional cost
      When Alice casts "Tithe of Ash" using its additional cost
      Then Alice has 17 life

  Rule: What pays a cost is stated with the action

    Scenario: A permission that another card grants
      Given Alice controls "Omniscience"
      And Alice has "Hill Giant" in hand
      Then Alice cannot cast "Hill Giant" for lack of mana
      When Alice casts and resolves "Hill Giant" using "Omniscience"
      Then "Hill Giant" is on the battlefield

    Scenario: A sacrifice
      Given Alice controls "Swamp", "Grizzly Bears" and "Soul Warden"
      And Bob controls "Hill Giant"
      And Alice has "Bone Splinters" in hand
      When Alice casts "Bone Splinters" sacrificing "Grizzly Bears" targeting "Hill Giant"
      Then "Grizzly Bears" was sacrificed
      And "Soul Warden" was not sacrificed

    Scenario: A discard
      Given Alice controls 2 "Mountain"
      And Alice has "Tormenting Voice", "Forest" and "Shock" in hand
      When Alice casts "Tormenting Voice" discarding "Forest"
      Then "Forest" was discarded

    Scenario: A card revealed
      Given a custom card:
        """
        Show of Roots {G}
        Sorcery
        As an additional cost to cast this spell, reveal a land card from your hand.
        You gain 2 life.
        """
      And Alice has "Show of Roots", "Forest" and "Island" in hand
      And Alice has unlimited mana
      When Alice casts "Show of Roots" revealing "Island"
      Then "Island" was revealed
      And "Forest" was not revealed

    Scenario: Cards exiled to delve
      Given Alice controls "Island"
      And Alice has "Treasure Cruise" in hand
      And Alice has 8 "Forest" in graveyard
      When Alice casts "Treasure Cruise" exiling 7 "Forest"
      Then Alice has 7 cards in exile

    Scenario: Creatures tapped to convoke
      Given Alice controls 5 "Forest" and 2 "Grizzly Bears"
      And Alice has "Siege Wurm" in hand
      When Alice casts "Siege Wurm" tapping 2 "Grizzly Bears"
      Then Alice controls no untapped permanents

    Scenario: A mana ability used while paying
      Given Alice controls "Birds of Paradise"
      And Alice has "Shock" in hand
      When Alice casts "Shock" targeting Bob, tapping "Birds of Paradise" for {R} while paying
      Then "Shock" was cast
      And "Birds of Paradise" is tapped

    Scenario: Exactly the mana that is spent
      Given Alice's mana pool is {G}{G}{R}
      And Alice has "Grizzly Bears" in hand
      When Alice casts "Grizzly Bears" paying {G}{G}
      Then Alice's mana pool is {R}

    Scenario: Life in place of Phyrexian mana
      Given Alice controls "Mountain"
      And Alice has "Dismember" in hand
      And Bob controls "Hill Giant"
      When Alice casts "Dismember" targeting "Hill Giant" paying {R} and 4 life
      Then Alice has 16 life
