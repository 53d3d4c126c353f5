Feature: Keywords in general

  @cr:702.1a @example:702.1a:1
  Rule: A keyword's cost is only its variable part

    Scenario: Varolz sets the mana, and the card is still exiled
      Given Alice controls "Varolz, the Scar-Striped"
      And Alice has "Hill Giant" in graveyard
      And Alice's mana pool is {R}{R}{R}{R}
      When Alice activates and resolves "Hill Giant" targeting "Varolz, the Scar-Striped"
      Then "Varolz, the Scar-Striped" has 3 +1/+1 counter
      And "Hill Giant" is in exile
      And Alice's mana pool is empty

  @cr:702.1b @example:702.1b:1
  Rule: A variable in a granted keyword is worked out when it is needed

    Scenario: The echo cost follows the life total down
      Given a custom card:
        """
        Molten Debtor {R}
        Creature — Hellion
        This creature has echo {X}, where X is your life total.
        6/5
        """
      And Alice has "Molten Debtor" in hand
      And Alice has 10 life
      And Alice controls 6 "Mountain"
      When Alice casts and resolves "Molten Debtor"
      And the game moves to Alice's next upkeep
      And Alice applies the effect "You lose 5 life."
      And the stack resolves
      And Alice pays
      Then "Molten Debtor" is on the battlefield
      And Alice controls 5 tapped lands

  @cr:702.1b @example:702.1b:2
  Rule: A granted flashback cost is that of the half being cast

    Scenario: Fire costs two mana from the graveyard
      Given Alice has "Fire" in graveyard
      And Alice has "Past in Flames" in hand
      And Alice's mana pool is {R}{R}{R}{R}{R}{R}
      When Alice casts and resolves "Past in Flames"
      And Alice casts and resolves "Fire" using flashback dividing 2 to Bob
      Then Bob has 18 life
      And Alice's mana pool is empty

  @cr:702.1d
  Rule: "With" a keyword means having an ability of that kind

    Scenario: A card with forestcycling is a card with cycling
      Given Alice controls "Wirewood Guardian" and "Grizzly Bears"
      When Alice applies the effect "Destroy all creatures with cycling."
      Then "Wirewood Guardian" was destroyed
      And "Grizzly Bears" is on the battlefield
