Feature: Courser of Kruphix

  @ruling:courser-of-kruphix:4941f580 @cr:305.1
  Rule: Lands from the top keep land timing

    Scenario: Playable in the main phase but not the end step
      Given Alice controls "Courser of Kruphix"
      And the top of Alice's library is "Forest"
      Then Alice can play "Forest"
      When the game moves to the end step
      Then Alice cannot play "Forest"

  @ruling:courser-of-kruphix:1c863858 @cr:305.2
  Rule: A land from the top uses the land drop

    Scenario: The next land must wait
      Given Alice controls "Courser of Kruphix"
      And the top of Alice's library is "Forest" and "Island"
      When Alice plays "Forest"
      And the stack resolves
      Then Alice has 21 life
      And Alice cannot play "Island"

  @ruling:courser-of-kruphix:d97b2305 @cr:401.5 @cr:121.2
  Rule: Each card drawn is shown first, but of cards put back together only the top one is

    Scenario: Divination shows both cards that it draws
      Given Alice controls "Courser of Kruphix"
      And the top of Alice's library is "Forest", "Grizzly Bears", "Hill Giant", "Island"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      Then "Grizzly Bears" was revealed
      And "Hill Giant" was revealed
      And "Island" was not revealed

    Scenario: Brainstorm hides the lower of the two cards put back
      Given Alice controls "Courser of Kruphix"
      And Alice has "Brainstorm", "Grizzly Bears" and "Hill Giant" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Brainstorm"
      And Alice chooses "Grizzly Bears" and "Hill Giant"
      And Alice orders "Grizzly Bears" and "Hill Giant" from the top
      Then "Grizzly Bears" was revealed
      And "Hill Giant" was not revealed

  @ruling:courser-of-kruphix:dbe4580f @cr:401.5
  Rule: A new top card stays hidden until the play, cast or activation is over

    Scenario: The card under Vesuva is hidden while Alice picks what to copy
      Given Alice controls "Courser of Kruphix", "Forest" and "Island"
      And the top of Alice's library is "Vesuva", "Shock"
      When Alice plays "Vesuva"
      Then Alice cannot look at "Shock" while choosing
      When Alice copies "Forest"
      Then Alice can look at "Shock"
      And Bob can look at "Shock"

    Scenario: The card under a spell is hidden while its target is picked
      Given Alice controls "Courser of Kruphix" and "Bolas's Citadel"
      And the top of Alice's library is "Shock", "Island"
      When Alice casts "Shock"
      Then Alice cannot look at "Island" while choosing
      When Alice targets Bob
      Then Bob can look at "Island"

    Scenario: A card that is on top only in the middle of an activation is never revealed
      Given a custom card:
        """
        Restless Shelf {1}
        Artifact
        Mill a card, Mill a card: You gain 1 life.
        """
      And Alice controls "Courser of Kruphix" and "Restless Shelf"
      And the top of Alice's library is "Forest", "Shock", "Island"
      When Alice activates "Restless Shelf"
      Then "Shock" is in Alice's graveyard
      And "Shock" was not revealed
      And "Island" was revealed
