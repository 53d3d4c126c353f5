Feature: Graft

  @cr:702.58a
  Rule: It enters with counters and may give one to each creature that enters

    Scenario: The Initiate gives its only counter away and dies
      Given Alice has "Simic Initiate" and "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Simic Initiate"
      And Alice casts and resolves "Grizzly Bears"
      And Alice chooses yes
      Then "Grizzly Bears" is 3/3
      And "Simic Initiate" is in Alice's graveyard

    Scenario: No counter leaves if the newcomer is gone
      Given Alice controls "Simic Initiate" with 1 +1/+1 counter
      When "Grizzly Bears" enters under Bob's control
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Simic Initiate" has 1 +1/+1 counter
      And "Simic Initiate" has triggered 1 time

  @cr:702.58b
  Rule: Each graft works separately

    Scenario: Two instances can move two counters
      Given a custom card:
        """
        Twin Sprout {G}
        Creature — Plant
        Graft 1
        Graft 2
        0/0
        """
      And Alice has "Twin Sprout" and "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Twin Sprout"
      And Alice casts and resolves "Grizzly Bears"
      And Alice chooses yes
      And Alice chooses yes
      Then "Grizzly Bears" has 2 +1/+1 counter
      And "Twin Sprout" has 1 +1/+1 counter
