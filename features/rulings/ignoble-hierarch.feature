Feature: Ignoble Hierarch

  @ruling:ignoble-hierarch:8ffd4caf @cr:702.83b @cr:506.5
  Rule: Alone means declared alone

    Scenario: Removing the second attacker gives no bonus
      Given Alice controls "Ignoble Hierarch", "Grizzly Bears" and "Hill Giant"
      And Bob has "Unsummon" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      And Bob casts and resolves "Unsummon" targeting "Hill Giant"
      Then "Grizzly Bears" is 2/2
      And "Ignoble Hierarch" has not triggered

    Scenario: A lone attacker gets it
      Given Alice controls "Ignoble Hierarch" and "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is 3/3
