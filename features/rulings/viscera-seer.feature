Feature: Viscera Seer

  @ruling:viscera-seer:d3baa9ef @cr:602.2b
  Rule: It can feed itself to its ability

    Scenario: The Seer dies and the scry happens
      Given Alice controls "Viscera Seer"
      And the top of Alice's library is "Forest"
      And Alice has unlimited mana
      When Alice activates and resolves "Viscera Seer" sacrificing "Viscera Seer"
      And Alice keeps nothing on top
      Then "Viscera Seer" is in Alice's graveyard
      And the bottom of Alice's library is "Forest"

  @ruling:viscera-seer:6bb8706a @cr:510.1
  Rule: A creature sacrificed after blocks deals no damage

    Scenario: The blocker survives a sacrificed Giant
      Given Alice controls "Viscera Seer" and "Hill Giant"
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice attacks Bob with "Hill Giant"
      And Bob blocks "Hill Giant" with "Grizzly Bears"
      And Alice activates and resolves "Viscera Seer" sacrificing "Hill Giant"
      And combat ends
      Then "Grizzly Bears" has 0 damage
      And "Hill Giant" was sacrificed
