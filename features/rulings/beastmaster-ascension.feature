Feature: Beastmaster Ascension

  @ruling:beastmaster-ascension:f56a15e5 @cr:603.2c
  Rule: Each attacker triggers it

    Scenario: Three attackers are three triggers
      Given Alice controls "Beastmaster Ascension" and 3 "Grizzly Bears"
      When Alice attacks Bob with 3 "Grizzly Bears"
      Then "Beastmaster Ascension" has triggered 3 times
