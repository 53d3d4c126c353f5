Feature: Library

  @cr:401.2
  Rule: A library's order holds unless an effect changes it

    Scenario: Milling takes cards strictly from the top
      Given the top of Bob's library is "Forest", "Island", "Mountain"
      When Alice applies the effect "Target player mills two cards." targeting Bob
      Then Bob has "Forest" and "Island" in graveyard
      And the top of Bob's library is "Mountain"

  @cr:401.4
  Rule: The owner orders cards put into a library together

    Scenario: Bob stacks his own lands after Plow Under
      Given Bob controls "Forest" and "Island"
      And Alice has "Plow Under" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Plow Under" targeting "Forest" and "Island"
      And Bob orders "Island" and "Forest" from the top
      Then the top of Bob's library is "Island" and "Forest"

  @cr:401.6
  Rule: A top card that is hidden and then shown again is a new object

    Scenario: Blinking Courser of Kruphix ends the leave to cast the top card
      Given Alice controls "Courser of Kruphix"
      And the top of Alice's library is "Shock"
      When Alice applies the effect "Reveal the top card of your library. Until end of turn, you may play that card without paying its mana cost."
      Then Alice can cast "Shock" targeting Bob
      When Alice applies the effect "Exile target creature, then return it to the battlefield under its owner's control." targeting "Courser of Kruphix"
      Then Alice cannot cast "Shock" targeting Bob

    Scenario: A card that was covered by another and comes back to the top has lost the leave
      Given Alice controls "Courser of Kruphix" and "Grizzly Bears"
      And the top of Alice's library is "Shock"
      When Alice applies the effect "Reveal the top card of your library. Until end of turn, you may play that card without paying its mana cost."
      And Alice applies the effect "Put target creature on top of its owner's library." targeting "Grizzly Bears"
      And Alice applies the effect "Draw a card."
      Then the top of Alice's library is "Shock"
      And Alice cannot cast "Shock" targeting Bob

    Scenario: A top card that stays revealed keeps the leave while other things happen
      Given Alice controls "Courser of Kruphix" and "Grizzly Bears"
      And the top of Alice's library is "Shock"
      When Alice applies the effect "Reveal the top card of your library. Until end of turn, you may play that card without paying its mana cost."
      And Alice applies the effect "Exile target creature, then return it to the battlefield under its owner's control." targeting "Grizzly Bears"
      Then Alice can cast "Shock" targeting Bob

  @cr:401.7
  Rule: A position deeper than the library means the bottom

    Scenario: Third from the top of one card is the bottom
      Given Bob controls "Grizzly Bears"
      And Bob's library is "Forest"
      When Alice applies the effect "Put target creature into its owner's library third from the top." targeting "Grizzly Bears"
      Then the bottom of Bob's library is "Grizzly Bears"
      And Bob has 2 cards in library

  @cr:401.7
  Rule: A card goes as deep as the effect says, counting from the top

    Scenario: Third from the top leaves two cards above it
      Given the top of Bob's library is "Forest", "Island", "Swamp"
      And Bob controls "Hill Giant"
      When Alice applies the effect "Put target creature into its owner's library third from the top." targeting "Hill Giant"
      Then the top of Bob's library is "Forest", "Island", "Hill Giant", "Swamp"

  @cr:401.5
  Rule: An effect shows only the top card, and a new one only once the action is over

    Scenario: Courser of Kruphix shows one card to everyone, until it leaves
      Given Alice controls "Courser of Kruphix"
      And the top of Alice's library is "Shock", "Island"
      Then Bob can look at "Shock"
      And Alice cannot look at "Island"
      When Bob applies the effect "Destroy target creature." targeting "Courser of Kruphix"
      Then Alice cannot look at "Shock"

    Scenario: The card under a spell cast from the top is hidden while its target is chosen
      Given Alice controls "Bolas's Citadel"
      And the top of Alice's library is "Shock", "Island"
      When Alice casts "Shock"
      Then Alice cannot look at "Island" while choosing because of rule 401.5
      When Alice targets Bob
      Then Alice can look at "Island"

    Scenario: A top card that has not changed can be seen during a cast
      Given Alice controls "Bolas's Citadel" and "Mountain"
      And Alice has "Shock" in hand
      And the top of Alice's library is "Island"
      When Alice casts "Shock"
      Then Alice can look at "Island" while choosing

  @cr:401.5
  Rule: Leave to look at the top card covers that card and that player only

    Scenario: Alice sees her top card, not the next, and Bob sees neither
      Given a custom card:
        """
        Peep Glass {1}
        Artifact
        You may look at the top card of your library any time.
        """
      And Alice controls "Peep Glass"
      And the top of Alice's library is "Shock", "Opt"
      And the top of Bob's library is "Fog"
      Then Alice can look at "Shock"
      And Alice cannot look at "Opt"
      And Bob cannot look at "Shock"
      And Alice cannot look at "Fog"
      And Bob cannot look at "Fog"
      And "Shock" was not revealed

  Rule: Cards put on the bottom at random leave the rest of the library in order

    Scenario: The cards above them have not moved
      Given Alice's library is "Shock", "Opt", "Forest", "Island", "Swamp", "Plains", "Mountain"
      When Alice applies the effect "Look at the top two cards of your library. Put them on the bottom of your library in a random order."
      Then the top of Alice's library is "Forest", "Island", "Swamp", "Plains", "Mountain"

  Rule: Cards that go to the bottom at random are each put there once

    Scenario: Explore the Vastlands on two libraries of five
      Given Alice has "Explore the Vastlands" in hand
      And Alice has unlimited mana
      And Alice's library is 5 "Grizzly Bears"
      And Bob's library is 5 "Hill Giant"
      When Alice casts and resolves "Explore the Vastlands"
      Then Alice has 5 cards in library
      And Bob has 5 cards in library
      And Bob has 23 life

  @cr:401.4
  Rule: When several players put cards on the bottom together, each orders their own, once

    Scenario: Each player orders the two cards they looked at
      Given Alice's library is "Shock", "Opt", "Forest"
      And Bob's library is "Island", "Swamp", "Plains"
      When Alice applies the effect "Each player looks at the top two cards of their library. Each player puts those cards on the bottom of their library in any order."
      And Alice orders "Opt" and "Shock" from the top
      And Bob orders "Swamp" and "Island" from the top
      Then the top of Alice's library is "Forest", "Opt", "Shock"
      And the top of Bob's library is "Plains", "Swamp", "Island"
