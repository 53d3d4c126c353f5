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

  @ruling:norns-annex:46617f7d @cr:107.4f @cr:508.1h
  Rule: Each attacker's toll is paid its own way

    Scenario: One is paid with white mana and the other with life
      Given Bob controls "Norn's Annex"
      And Alice controls "Grizzly Bears", "Hill Giant" and "Plains"
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      Then Alice has 18 life
      And "Plains" is tapped
