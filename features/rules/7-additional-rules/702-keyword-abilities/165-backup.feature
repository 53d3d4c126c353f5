Feature: Backup

  @cr:702.165a
  Rule: It puts counters on a creature, and lends another creature the abilities below

    Scenario: The Bears get a counter for good and flying for the turn
      Given Alice has "Golden-Scale Aeronaut" in hand
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts and resolves "Golden-Scale Aeronaut"
      And Alice targets "Grizzly Bears"
      Then "Grizzly Bears" is 3/3
      And "Grizzly Bears" has flying
      When the turn ends
      Then "Grizzly Bears" does not have flying

  @cr:702.165b
  Rule: A copy lends the same abilities

    Scenario: A Clone of the Aeronaut lends flying
      Given Alice has "Clone" in hand
      And Alice controls "Golden-Scale Aeronaut" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Golden-Scale Aeronaut"
      And Alice targets "Grizzly Bears"
      Then "Grizzly Bears" has flying

  @cr:702.165c @cr:702.165d
  Rule: Only the printed abilities are lent, whatever happens in response

    Scenario: A gained ability is not lent and a lost one still is
      Given Alice controls "Grizzly Bears"
      When "Golden-Scale Aeronaut" enters under Alice's control
      And Alice targets "Grizzly Bears"
      And Alice applies the effect "Target creature loses flying and gains trample until end of turn." targeting "Golden-Scale Aeronaut"
      And the stack resolves
      Then "Grizzly Bears" has flying
      And "Grizzly Bears" does not have trample
