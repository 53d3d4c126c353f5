Feature: Springbloom Druid

  @ruling:springbloom-druid:c46ac0e1
  Rule: Only one land can be sacrificed

    Scenario: One land becomes two
      Given Alice controls "Forest" and "Mountain"
      And the top of Alice's library is "Island", "Plains", "Swamp"
      And Alice has "Springbloom Druid" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Springbloom Druid"
      Then Alice cannot choose "Forest" and "Mountain"
      When Alice sacrifices "Forest"
      And Alice chooses "Island" and "Plains"
      Then Alice controls 3 lands
