Feature: Landwalk

  @cr:702.14a @cr:702.14b @cr:702.14c
  Rule: A landwalker can't be blocked by a player who controls that kind of land

    Scenario: Swampwalk works against a Swamp
      Given Alice controls "Marsh Boa"
      And Bob controls "Grizzly Bears" and "Swamp"
      When Alice attacks Bob with "Marsh Boa"
      Then Bob cannot block "Marsh Boa" with "Grizzly Bears"

    Scenario: The attacker's own Swamp does not count
      Given Alice controls "Marsh Boa" and "Swamp"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Marsh Boa"
      Then Bob can block "Marsh Boa" with "Grizzly Bears"

    Scenario: Nonbasic landwalk ignores basic lands
      Given Alice controls "Dryad Sophisticate"
      And Bob controls "Grizzly Bears", "Forest" and "Bayou"
      When Alice attacks Bob with "Dryad Sophisticate"
      Then Bob cannot block "Dryad Sophisticate" with "Grizzly Bears"
      When Bob applies the effect "Destroy target land." targeting "Bayou"
      Then Bob can block "Dryad Sophisticate" with "Grizzly Bears"

    Scenario: Snow forestwalk needs one land that is both
      Given Alice controls "Rime Dryad"
      And Bob controls "Grizzly Bears", "Forest" and "Snow-Covered Island"
      When Alice attacks Bob with "Rime Dryad"
      Then Bob can block "Rime Dryad" with "Grizzly Bears"

  @cr:702.14c
  Rule: Landwalk looks at the defending player's lands of that type

    Scenario: Alice's own Swamp and Bob's Forest do not stop the block
      Given Alice controls "Bog Wraith" and "Swamp"
      And Bob controls "Hill Giant" and "Forest"
      When Alice attacks Bob with "Bog Wraith"
      And Bob blocks "Bog Wraith" with "Hill Giant"
      Then "Hill Giant" is blocking

  @cr:702.14d @example:702.14d:1
  Rule: Landwalk on the blocker does not cancel landwalk on the attacker

    Scenario: One snow forestwalker can't block another
      Given Alice controls "Rime Dryad" called "attacker"
      And Bob controls "Rime Dryad" called "defender"
      And Bob controls "Snow-Covered Forest"
      When Alice attacks Bob with "attacker"
      Then Bob cannot block "attacker" with "defender"
