Feature: Adventurer cards

  @cr:715.2 @cr:715.3 @cr:715.3b @cr:715.4
  Rule: The card is its Adventure only while cast as one

    Scenario: Chop Down is a three-mana instant on the stack and a one-mana creature after
      Given Alice has "Giant Killer" in hand
      And Alice has unlimited mana
      And Bob controls "Craw Wurm"
      When Alice casts "Chop Down" targeting "Craw Wurm"
      Then "Giant Killer" is an instant and named "Chop Down"
      And "Giant Killer" is not a creature
      And "Giant Killer" has mana value 3
      When the stack resolves
      Then "Giant Killer" is a creature card
      And "Giant Killer" has mana value 1

  @cr:715.2a
  Rule: A card has an Adventure even when cast as the creature

    Scenario: The Innkeeper draws for Giant Killer and not for the Bears
      Given Alice controls "Edgewall Innkeeper"
      And Alice has "Giant Killer" and "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Killer"
      And Alice casts and resolves "Grizzly Bears"
      Then Alice has 1 card in hand

  @cr:715.2b
  Rule: Having an Adventure is copiable

    Scenario: A Clone of Giant Killer has an Adventure
      Given a custom card:
        """
        Tavern Banner {2}
        Artifact
        Each creature you control that has an Adventure gets +1/+1.
        """
      And Alice controls "Tavern Banner"
      And Bob controls "Giant Killer"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Giant Killer"
      Then "Clone" is 2/3

  @cr:715.2c
  Rule: An adventurer is one card

    Scenario: Discarding it triggers Megrim once
      Given Alice has "Giant Killer" in hand
      And Bob controls "Megrim"
      When Alice applies the effect "Discard a card."
      And the stack resolves
      Then Alice has 18 life

  @cr:715.3a
  Rule: Only the Adventure decides whether it can be cast

    Scenario: Bob casts the instant in Alice's turn but not the creature
      Given Bob has "Giant Killer" in hand
      And Bob has unlimited mana
      And Alice controls "Craw Wurm"
      Then Bob cannot cast "Giant Killer"
      When Bob casts and resolves "Chop Down" targeting "Craw Wurm"
      Then "Craw Wurm" is in Alice's graveyard

  @cr:715.3c
  Rule: A copy of an Adventure is an Adventure

    Scenario: Twincast repeats Shield's Might
      Given Alice controls "Grizzly Bears"
      And Alice has "Garenbrig Carver" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Shield's Might" targeting "Grizzly Bears"
      And Alice casts "Twincast" targeting "Garenbrig Carver"
      And the top of the stack resolves
      Then the top of the stack is an Adventure instant
      When the stack resolves
      Then "Grizzly Bears" is 6/6
      And Alice controls 1 creature

  @cr:715.3d
  Rule: A resolved Adventure is exiled, and the creature can be cast from there

    Scenario: The Carver follows its Adventure, which cannot be repeated
      Given Alice controls "Grizzly Bears"
      And Alice has "Garenbrig Carver" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shield's Might" targeting "Grizzly Bears"
      Then "Garenbrig Carver" is in exile
      And Alice cannot cast "Shield's Might" targeting "Grizzly Bears"
      When Alice casts and resolves "Garenbrig Carver"
      Then "Garenbrig Carver" is on the battlefield

    Scenario: An Adventure that loses its target goes to the graveyard
      Given Alice controls "Grizzly Bears"
      And Alice has "Garenbrig Carver" in hand
      And Alice has unlimited mana
      When Alice casts "Shield's Might" targeting "Grizzly Bears"
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Garenbrig Carver" is in Alice's graveyard

  @cr:715.3d
  Rule: Only a resolved Adventure goes to exile

    Scenario: The second half of a split card and a countered Adventure go to the graveyard
      Given Alice has "Fire // Ice" and "Bonecrusher Giant" in hand
      And Alice controls "Forest"
      And Alice has unlimited mana
      When Alice casts and resolves "Ice" targeting "Forest"
      And Alice casts "Stomp" targeting Bob
      And Bob applies the effect "Counter target spell." targeting "Stomp"
      Then Alice has "Fire // Ice" and "Bonecrusher Giant" in graveyard

  @cr:715.5
  Rule: The Adventure's name can be chosen

    Scenario: Meddling Mage on Chop Down leaves the creature castable
      Given Alice has "Giant Killer" in hand
      And Alice has unlimited mana
      And Bob controls "Craw Wurm"
      When "Meddling Mage" enters under Bob's control
      And Bob chooses the name "Chop Down"
      Then Alice cannot cast "Chop Down" targeting "Craw Wurm"
      And Alice can cast "Giant Killer"

  @cr:715.3
  Rule: An offer to cast the card leaves the choice of creature or Adventure

    Scenario: A bare yes to cascade may mean either
      Given Alice has "Bloodbraid Elf" in hand
      And Alice has unlimited mana
      And the top of Alice's library is "Bonecrusher Giant"
      When Alice casts and resolves "Bloodbraid Elf"
      And Alice chooses yes
      Then it is possible that "Bonecrusher Giant" is on the battlefield
      And it is possible that Bob has 18 life
