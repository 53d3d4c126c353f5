Feature: Norn's Annex

  @ruling:norns-annex:3f98ad04 @cr:508.1d
  Rule: A creature that must attack may stay home rather than pay

    Scenario: Juggernaut stays home
      Given Bob controls "Norn's Annex"
      And Alice controls "Juggernaut" and "Plains"
      When the game moves to the end step
      Then Bob has 20 life
      And Alice has 20 life
      And "Juggernaut" is untapped

    Scenario: Juggernaut attacks for two life
      Given Bob controls "Norn's Annex"
      And Alice controls "Juggernaut"
      When Alice attacks Bob with "Juggernaut"
      And combat ends
      Then Bob has 15 life
      And Alice has 18 life
