Feature: Windbrisk Heights

  @ruling:windbrisk-heights:cdd54b6b
  Rule: Three declared attackers unlock the card

    Scenario: The hidden Wurm is cast after combat
      Given Alice controls "Grizzly Bears", "Hill Giant" and "Llanowar Elves"
      And the top of Alice's library is "Craw Wurm"
      And Alice has "Windbrisk Heights" in hand
      And Alice has unlimited mana
      When Alice plays "Windbrisk Heights"
      And the stack resolves
      And Alice chooses "Craw Wurm"
      And Alice applies the effect "Untap target land." targeting "Windbrisk Heights"
      And Alice attacks Bob with "Grizzly Bears", "Hill Giant" and "Llanowar Elves"
      And combat ends
      And Alice activates and resolves "Windbrisk Heights"
      And Alice casts "Craw Wurm"
      Then "Craw Wurm" is on the battlefield
