Feature: Gitaxian Probe

  @ruling:gitaxian-probe:ce791f0e @cr:609.3
  Rule: An empty hand does not stop the draw

    Scenario: Alice looks at nothing and draws
      Given Alice has "Gitaxian Probe" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Gitaxian Probe" targeting Bob paying {U}
      Then Alice has 1 card in hand
      And Alice has "Gitaxian Probe" in graveyard
