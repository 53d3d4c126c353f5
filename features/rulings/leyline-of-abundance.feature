Feature: Leyline of Abundance

  @ruling:leyline-of-abundance:65167d00 @cr:106.12
  Rule: Only a creature's own tap-for-mana ability earns the bonus

    Scenario: Elves give two and a creature tapped for Springleaf Drum gives none extra
      Given Alice controls "Leyline of Abundance", "Llanowar Elves", "Grizzly Bears" and "Springleaf Drum"
      When Alice taps "Llanowar Elves" for mana
      And Alice taps "Springleaf Drum" for {R}
      Then Alice's mana pool is {G}{G}{R}
