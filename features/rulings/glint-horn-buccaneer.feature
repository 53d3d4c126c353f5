Feature: Glint-Horn Buccaneer

  @ruling:glint-horn-buccaneer:f0df755c @cr:603.2
  Rule: The damage trigger is no way to discard

    Scenario: It needs its last ability, and so an attack
      Given Alice controls "Glint-Horn Buccaneer"
      And Alice has "Forest" in hand
      And Alice has unlimited mana
      Then Alice cannot activate "Glint-Horn Buccaneer"
      When Alice attacks Bob with "Glint-Horn Buccaneer"
      And Alice activates and resolves "Glint-Horn Buccaneer" discarding "Forest"
      Then Bob has 19 life
