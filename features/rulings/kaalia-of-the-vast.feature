Feature: Kaalia of the Vast

  Background:
    Given Alice controls "Kaalia of the Vast"
    And Alice has "Serra Angel" in hand
    And Bob controls "Jace Beleren"

  @ruling:kaalia-of-the-vast:2a6f94fa
  Rule: Only an attack on a player brings in a creature

    Scenario: Attacking a planeswalker triggers nothing
      When Alice attacks "Jace Beleren" with "Kaalia of the Vast"
      Then "Kaalia of the Vast" has not triggered

    Scenario: Attacking its controller brings in the Angel
      When Alice attacks Bob with "Kaalia of the Vast"
      And the stack resolves
      And Alice chooses "Serra Angel"
      Then "Serra Angel" is tapped and attacking
