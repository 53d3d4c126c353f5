Feature: Esika's Chariot

  @ruling:esikas-chariot:190b4b00 @cr:707.2
  Rule: Counters and tapped status are not copied

    Scenario: A tapped, grown Soldier yields a plain one
      Given Alice controls "Esika's Chariot" and "Craw Wurm"
      And Alice controls 1 tapped 1/1 white Soldier creature token called "recruit"
      And "recruit" has 1 +1/+1 counter
      And Alice has unlimited mana
      When Alice activates and resolves "Esika's Chariot" tapping "Craw Wurm"
      And Alice attacks Bob with "Esika's Chariot"
      And the stack resolves
      Then Alice controls 1 untapped 1/1 Soldier token

  @ruling:esikas-chariot:a6370fdf @cr:707.3
  Rule: A token that is a copy passes on what it copies

    Scenario: A second token Wurm
      Given Alice controls "Esika's Chariot" and "Craw Wurm"
      And Alice has "Cackling Counterpart" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cackling Counterpart" targeting "Craw Wurm"
      And Alice activates and resolves "Esika's Chariot" tapping "Craw Wurm"
      And Alice attacks Bob with "Esika's Chariot"
      And the stack resolves
      Then Alice controls 2 tokens named "Craw Wurm"

  @ruling:esikas-chariot:1bbe2cef @cr:707.5
  Rule: The new token's entry abilities work

    Scenario: Another Visionary draws another card
      Given Alice controls "Esika's Chariot", "Craw Wurm" and "Elvish Visionary"
      And Alice has "Cackling Counterpart" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cackling Counterpart" targeting "Elvish Visionary"
      And Alice activates and resolves "Esika's Chariot" tapping "Craw Wurm"
      And Alice attacks Bob with "Esika's Chariot"
      And the stack resolves
      Then Alice has 2 cards in hand
