Feature: Mistrise Village

  @ruling:mistrise-village:ed69002c @cr:614.12
  Rule: A Mountain arriving with it is too late

    Scenario: It enters tapped beside the Mountain
      When "Mistrise Village" and "Mountain" enter together under Alice's control
      Then "Mistrise Village" is tapped
