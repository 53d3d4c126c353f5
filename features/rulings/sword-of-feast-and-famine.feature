Feature: Sword of Feast and Famine

  @ruling:sword-of-feast-and-famine:f2216858 @cr:609.3
  Rule: Lands untap even with nothing to discard

    Scenario: Bob's hand is empty
      Given Alice controls "Grizzly Bears"
      And Alice controls "Sword of Feast and Famine" attached to "Grizzly Bears"
      And Alice controls 2 "Forest" tapped
      When Alice attacks Bob with "Grizzly Bears"
      And combat damage is dealt
      And the stack resolves
      Then Alice controls 2 untapped lands

  @ruling:sword-of-feast-and-famine:1bc73fa6 @cr:106.4
  Rule: Mana floated under the trigger lasts only that step

    Scenario: The Forest untaps and the mana drains away
      Given Alice controls "Grizzly Bears" and "Forest"
      And Alice controls "Sword of Feast and Famine" attached to "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And combat damage is dealt
      And Alice taps "Forest" for mana
      And the stack resolves
      Then "Forest" is untapped
      And Alice's mana pool is {G}
      When the game moves to the end of combat step
      Then Alice's mana pool is empty
