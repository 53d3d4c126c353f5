Feature: Seize the Day

  @ruling:seize-the-day:63237fcf @cr:608.2b
  Rule: With its target gone there are no extra phases

    Scenario: The Bears die in response, and the next combat is Bob's
      Given Alice controls "Grizzly Bears" and "Serra Angel"
      And Alice has "Seize the Day" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Serra Angel"
      And combat ends
      And Alice casts "Seize the Day" targeting "Grizzly Bears"
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      And the game moves to the next beginning of combat step
      Then it is Bob's turn

    Scenario: Left alone, it gives Alice another combat
      Given Alice controls "Grizzly Bears" and "Serra Angel"
      And Alice has "Seize the Day" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Serra Angel"
      And combat ends
      And Alice casts and resolves "Seize the Day" targeting "Grizzly Bears"
      And the game moves to the next beginning of combat step
      Then it is Alice's turn
