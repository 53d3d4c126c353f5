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

  @ruling:teshar-ancestors-apostle:1974baf0 @cr:305.1 @cr:700.6
  Rule: A legendary land that is played or transformed into is not a historic spell

    Scenario: Playing Karakas returns nothing, and casting Ornithopter does
      Given Alice controls "Teshar, Ancestor's Apostle"
      And Alice has "Grizzly Bears" in graveyard
      And Alice has "Karakas" and "Ornithopter" in hand
      When Alice plays "Karakas"
      Then "Teshar, Ancestor's Apostle" has not triggered
      When Alice casts and resolves "Ornithopter"
      Then "Grizzly Bears" is on the battlefield

    Scenario: Legion's Landing turns into Adanto with no trigger
      Given Alice controls "Teshar, Ancestor's Apostle", "Legion's Landing" and 2 "Hill Giant"
      And Alice has "Grizzly Bears" in graveyard
      When Alice attacks Bob with "Teshar, Ancestor's Apostle" and 2 "Hill Giant"
      And the stack resolves
      Then "Legion's Landing" is a legendary land
      And "Teshar, Ancestor's Apostle" has not triggered
