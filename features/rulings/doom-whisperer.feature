Feature: Doom Whisperer

  @ruling:doom-whisperer:4766e6b0 @cr:701.25a
  Rule: The cards may be split between library and graveyard

    Scenario: One is kept and one binned
      Given Alice controls "Doom Whisperer"
      And the top of Alice's library is "Grizzly Bears" and "Hill Giant"
      And Alice has unlimited mana
      When Alice activates and resolves "Doom Whisperer"
      And Alice keeps "Hill Giant" on top
      Then Alice has "Grizzly Bears" in graveyard
      And the top of Alice's library is "Hill Giant"
