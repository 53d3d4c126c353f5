Feature: Reconnaissance Mission

  @ruling:reconnaissance-mission:abf6f36a @cr:603.2c
  Rule: One card per creature, whatever the damage

    Scenario: Two attackers draw two
      Given Alice controls "Reconnaissance Mission", "Grizzly Bears" and "Craw Wurm"
      When Alice attacks Bob with "Grizzly Bears" and "Craw Wurm"
      And combat damage is dealt
      And the stack resolves
      And Alice chooses yes
      And Alice chooses yes
      Then Alice has 2 cards in hand
      And "Reconnaissance Mission" has triggered 2 times
