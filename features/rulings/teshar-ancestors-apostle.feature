Feature: Teshar, Ancestor's Apostle

  @ruling:teshar-ancestors-apostle:5b5fdf8e @cr:603.3
  Rule: The trigger resolves before the historic spell, and without it

    Scenario: The Bears are back while Sol Ring waits
      Given Alice controls "Teshar, Ancestor's Apostle"
      And Alice has "Grizzly Bears" in graveyard
      And Alice has "Sol Ring" in hand
      And Alice has unlimited mana
      When Alice casts "Sol Ring"
      And the top of the stack resolves
      Then "Grizzly Bears" is on the battlefield
      And "Sol Ring" is on the stack

    Scenario: The Bears come back though Sol Ring is countered
      Given Alice controls "Teshar, Ancestor's Apostle"
      And Alice has "Grizzly Bears" in graveyard
      And Alice has "Sol Ring" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Sol Ring"
      And Bob casts and resolves "Counterspell" targeting "Sol Ring"
      Then "Sol Ring" was countered
      And "Grizzly Bears" is on the battlefield
