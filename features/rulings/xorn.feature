Feature: Xorn

  @ruling:xorn:29d6f468 @cr:614.5
  Rule: Each Xorn adds one

    Scenario: Two make one Treasure three
      Given Alice controls 2 "Xorn"
      When Alice applies the effect "Create a Treasure token."
      Then Alice controls 3 Treasure tokens
