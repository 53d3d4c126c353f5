Feature: Growth Spiral

  @ruling:growth-spiral:72199742 @cr:305.4
  Rule: The land is put, not played

    Scenario: It works on Bob's turn
      Given it is Bob's turn
      And Alice has "Forest" in hand
      And Alice has "Growth Spiral" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Growth Spiral"
      And Alice chooses "Forest"
      Then "Forest" is on the battlefield
