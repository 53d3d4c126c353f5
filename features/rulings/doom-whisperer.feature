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

  @ruling:doom-whisperer:61ab648d @cr:608.2c
  Rule: Surveil happens where the text puts it

    Scenario: The life is paid before the surveil
      Given Alice controls "Doom Whisperer"
      And the top of Alice's library is "Shock", "Forest"
      When Alice activates "Doom Whisperer"
      Then Alice has 18 life
      And Alice has no cards in graveyard
      When the stack resolves
      And Alice keeps nothing on top
      Then Alice has 2 cards in graveyard

    Scenario: Consider surveils and then draws
      Given Alice has "Consider" in hand
      And the top of Alice's library is "Shock", "Forest"
      And Alice has unlimited mana
      When Alice casts and resolves "Consider"
      And Alice keeps nothing on top
      Then Alice has "Forest" in hand
      And Alice has "Shock" in graveyard

    Scenario: An effect that surveils last draws first
      Given the top of Alice's library is "Shock", "Forest"
      When Alice applies the effect "Draw a card. Surveil 1."
      And Alice keeps nothing on top
      Then Alice has "Shock" in hand
      And Alice has "Forest" in graveyard
