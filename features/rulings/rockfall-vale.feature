Feature: Rockfall Vale

  @ruling:rockfall-vale:bbdfeade @cr:614.12
  Rule: Lands arriving with it are not counted

    Scenario: It enters tapped beside two others
      When "Rockfall Vale", "Forest" and "Mountain" enter together under Alice's control
      Then "Rockfall Vale" is tapped
