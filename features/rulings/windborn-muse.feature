Feature: Windborn Muse

  @ruling:windborn-muse:634b87d9 @cr:508.1h
  Rule: Two Muses charge twice

    Scenario: One attacker costs four
      Given Alice controls "Grizzly Bears" and 5 "Forest"
      And Bob controls 2 "Windborn Muse"
      When Alice attacks Bob with "Grizzly Bears"
      Then Alice controls 4 tapped lands
