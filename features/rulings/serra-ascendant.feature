Feature: Serra Ascendant

  @ruling:serra-ascendant:7aeaf557 @cr:704.3
  Rule: Lifelink can lift it out of lethal range

    Scenario: It survives a block on reaching thirty
      Given Alice has 29 life
      And Alice controls "Serra Ascendant"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Serra Ascendant"
      And Bob blocks "Serra Ascendant" with "Grizzly Bears"
      And combat damage is dealt
      Then "Serra Ascendant" is 6/6 and on the battlefield
      And Alice has 30 life
