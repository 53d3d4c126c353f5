Feature: Sword of Fire and Ice

  @ruling:sword-of-fire-and-ice:44b3ad4b @cr:608.2b
  Rule: A lost target means no card

    Scenario: The Elves are bounced in response
      Given Alice controls "Grizzly Bears"
      And Alice controls "Sword of Fire and Ice" attached to "Grizzly Bears"
      And Bob controls "Llanowar Elves"
      When Alice attacks Bob with "Grizzly Bears"
      And combat damage is dealt
      And Alice targets "Llanowar Elves"
      And Alice applies the effect "Return target permanent to its owner's hand." targeting "Llanowar Elves"
      And the stack resolves
      Then Alice has no cards in hand
      And "Sword of Fire and Ice" has triggered 1 time
