Feature: Cipher

  @cr:702.99a @cr:702.99b
  Rule: The card is exiled onto a creature, whose hits cast copies of it

    Scenario: Last Thoughts draws again when the Bears connect
      Given Alice has "Last Thoughts" in hand
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts and resolves "Last Thoughts"
      And Alice chooses "Grizzly Bears"
      Then "Last Thoughts" is in exile
      And Alice has 1 card in hand
      When Alice attacks Bob with "Grizzly Bears"
      And combat damage is dealt
      And the stack resolves
      And Alice chooses yes
      Then Alice has 2 cards in hand
      And "Last Thoughts" is in exile

  @cr:702.99c
  Rule: The encoding ends when the card leaves exile

    Scenario: The Bears no longer trigger
      Given Alice has "Last Thoughts" in hand
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts and resolves "Last Thoughts"
      And Alice chooses "Grizzly Bears"
      And Bob applies the effect "Put target card from exile into its owner's graveyard." targeting "Last Thoughts"
      And Alice attacks Bob with "Grizzly Bears"
      And combat damage is dealt
      Then the stack is empty
      And Bob has 18 life
