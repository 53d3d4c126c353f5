Feature: Modular

  @cr:702.43a
  Rule: It enters with counters and may pass on all it has when it dies

    Scenario: The Worker enters as a 1/1
      Given Alice has "Arcbound Worker" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Arcbound Worker"
      Then "Arcbound Worker" has 1 +1/+1 counter

    Scenario: Every counter goes to an artifact creature
      Given Alice controls "Arcbound Worker" with 3 +1/+1 counter
      And Alice controls "Ornithopter" and "Grizzly Bears"
      When Bob applies the effect "Destroy target creature." targeting "Arcbound Worker"
      And the stack resolves
      And Alice chooses yes
      Then "Ornithopter" has 3 +1/+1 counter
      And "Grizzly Bears" has no counters

  @cr:702.43b
  Rule: Each modular works separately

    Scenario: Both triggers count all the counters
      Given a custom card:
        """
        Twin Coil {2}
        Artifact Creature — Construct
        Modular 1
        Modular 2
        0/0
        """
      And Alice has "Twin Coil" in hand
      And Alice controls "Ornithopter"
      And Alice has unlimited mana
      When Alice casts and resolves "Twin Coil"
      And Bob applies the effect "Destroy target creature." targeting "Twin Coil"
      And the stack resolves
      And Alice chooses yes
      And Alice chooses yes
      Then "Ornithopter" has 6 +1/+1 counter
