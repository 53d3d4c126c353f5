Feature: Springleaf Drum

  @ruling:springleaf-drum:4d277da0 @cr:302.6
  Rule: A summoning-sick creature can be tapped for it

    Scenario: New Bears make mana
      Given Alice controls "Springleaf Drum"
      And Alice controls "Grizzly Bears" summoning sick
      When Alice taps "Springleaf Drum" for {R}
      Then "Grizzly Bears" is tapped
      And Alice's mana pool is {R}
