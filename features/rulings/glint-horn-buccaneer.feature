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

  @ruling:glint-horn-buccaneer:5e40d3df @cr:810.9
  Rule: In Two-Headed Giant each opponent is dealt 1

    Scenario: One discard costs the other team 2
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice controls "Glint-Horn Buccaneer"
      And Alice has 1 card in hand
      When Alice applies the effect "Discard a card."
      And the stack resolves
      Then Carol has 28 life
      And Bob has 30 life
