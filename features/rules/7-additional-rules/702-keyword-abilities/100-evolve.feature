Feature: Evolve

  @cr:702.100a
  Rule: It grows when a creature with more power or toughness enters under your control

    Scenario: Greater toughness is enough
      Given Alice controls "Adaptive Snapjaw"
      When "Wall of Wood" enters under Alice's control
      And the stack resolves
      Then "Adaptive Snapjaw" has 1 +1/+1 counter

    Scenario: The comparison is made again on resolution
      Given Alice controls "Cloudfin Raptor"
      When "Grizzly Bears" enters under Alice's control
      And Alice applies the effect "Target creature gets +2/+2 until end of turn." targeting "Cloudfin Raptor"
      And the stack resolves
      Then "Cloudfin Raptor" has no counters
      And "Cloudfin Raptor" has triggered 1 time

  @cr:702.100c
  Rule: A noncreature has no power or toughness to compare

    Scenario: An enchantment with evolve does not trigger
      Given a custom card:
        """
        Patient Spore {G}
        Enchantment
        Evolve
        """
      And Alice controls "Patient Spore" and "Cloudfin Raptor"
      When "Grizzly Bears" enters under Alice's control
      And the stack resolves
      Then "Patient Spore" has not triggered
      And "Cloudfin Raptor" has 1 +1/+1 counter

  @cr:702.100d
  Rule: Each evolve triggers

    Scenario: Two instances give two counters
      Given Alice controls "Cloudfin Raptor"
      When Alice applies the effect "Target creature gains evolve until end of turn." targeting "Cloudfin Raptor"
      And "Hill Giant" enters under Alice's control
      And the stack resolves
      Then "Cloudfin Raptor" has 2 +1/+1 counter
