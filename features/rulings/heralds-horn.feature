Feature: Herald's Horn

  @ruling:heralds-horn:28145c9d @cr:118.7a
  Rule: Only generic mana is discounted

    Scenario: Llanowar Elves still costs green while the Visionary is cheaper
      Given Alice controls "Herald's Horn" with the type Elf chosen
      And Alice has "Llanowar Elves" and "Elvish Visionary" in hand
      Then "Llanowar Elves" would cost {G}
      And "Elvish Visionary" would cost {G}

  @ruling:heralds-horn:f299b402 @cr:601.2f @cr:202.3
  Rule: The discount comes after taxes and leaves mana value alone

    Scenario: It cancels a tax on a one-mana Elf
      Given Alice controls "Herald's Horn" with the type Elf chosen
      And Bob controls "Sphere of Resistance"
      And Alice has "Llanowar Elves" in hand
      And Alice has unlimited mana
      Then "Llanowar Elves" would cost {G}
      When Alice casts "Llanowar Elves"
      Then "Llanowar Elves" has mana value 1
      And "Llanowar Elves" is on the stack

  @ruling:heralds-horn:39de9711
  Rule: A card left behind is not shown, and is the next draw

    Scenario: The declined Elf is drawn normally
      Given it is Bob's end step
      And Alice controls "Herald's Horn" with the type Elf chosen
      And the top of Alice's library is "Llanowar Elves"
      When the game moves to Alice's upkeep
      And the stack resolves
      And Alice declines
      Then "Llanowar Elves" was not revealed
      And the top of Alice's library is "Llanowar Elves"
      When the game moves to the draw step
      Then Alice has "Llanowar Elves" in hand
      And Alice has 1 card in hand

  @ruling:heralds-horn:5653cb97 @cr:205.3e
  Rule: Only a real creature type can be chosen

    Scenario: Cat is allowed and artifact is not
      Given Alice has "Herald's Horn" and "Ajani's Pridemate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Herald's Horn"
      Then Alice cannot choose the type Artifact
      When Alice chooses the type Cat
      Then "Ajani's Pridemate" would cost {W}

  @ruling:heralds-horn:a4002e0b @cr:205.3e
  Rule: One type is chosen, and a creature with two types answers to either

    Scenario: Choosing Cat discounts a Cat Warrior but not an Elf
      Given Alice has "Herald's Horn", "Oreskos Swiftclaw" and "Elvish Vanguard" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Herald's Horn"
      And Alice chooses the type Cat
      Then "Oreskos Swiftclaw" would cost {W}
      And "Elvish Vanguard" would cost {1}{G}

    Scenario: Choosing Warrior discounts it too
      Given Alice has "Herald's Horn" and "Oreskos Swiftclaw" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Herald's Horn"
      And Alice chooses the type Warrior
      Then "Oreskos Swiftclaw" would cost {W}

    Scenario: A Cat Warrior is neither a non-Cat nor a non-Warrior
      Given Alice controls "Oreskos Swiftclaw" and "Grizzly Bears"
      When Bob applies the effect "Destroy all non-Cat creatures."
      And Bob applies the effect "Destroy all non-Warrior creatures."
      Then "Oreskos Swiftclaw" is on the battlefield
      And "Grizzly Bears" died

  @ruling:heralds-horn:b33e215c @cr:607.5a
  Rule: With no type chosen it discounts nothing and finds nothing

    Scenario: Neither a typeless creature nor a changeling is cheaper
      Given a custom card:
        """
        Nameless Thing {2}
        Creature
        2/2
        """
      And Alice controls "Herald's Horn"
      And Alice has "Nameless Thing" and "Woodland Changeling" in hand
      Then "Nameless Thing" would cost {2}
      And "Woodland Changeling" would cost {1}{G}

    Scenario: The upkeep look happens, but a typeless creature stays on top
      Given a custom card:
        """
        Nameless Thing {2}
        Creature
        2/2
        """
      And it is Bob's turn
      And Alice controls "Herald's Horn"
      And the top of Alice's library is "Nameless Thing"
      When the game moves to Alice's upkeep
      And the stack resolves
      Then "Herald's Horn" has triggered 1 time
      And Alice has no cards in hand
      And the top of Alice's library is "Nameless Thing"
