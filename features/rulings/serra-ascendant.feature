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

  @ruling:serra-ascendant:8224d92d @cr:810.9a
  Rule: In Two-Headed Giant it goes by the team's life

    Scenario: It starts large, and shrinks when the teammate is hurt
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice controls "Serra Ascendant"
      Then "Serra Ascendant" is 6/6
      And "Serra Ascendant" has flying
      When Bob applies the effect "You lose 1 life."
      Then "Serra Ascendant" is 1/1
      And "Serra Ascendant" does not have flying
