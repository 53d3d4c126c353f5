Feature: Archangel of Thune

  @ruling:archangel-of-thune:c261d791 @cr:704.3
  Rule: The counter is too late for a creature dealt lethal damage

    Scenario: Blocked Bears die anyway
      Given Alice controls "Archangel of Thune" and "Grizzly Bears"
      And Bob controls "Walking Corpse"
      When Alice attacks Bob with "Archangel of Thune" and "Grizzly Bears"
      And Bob blocks "Grizzly Bears" with "Walking Corpse"
      And combat ends
      Then Alice has "Grizzly Bears" in graveyard
      And "Archangel of Thune" has 1 +1/+1 counter

  @ruling:archangel-of-thune:6bc524fc @cr:702.15e
  Rule: Each lifelinker is a separate gain

    Scenario: Two attackers give two counters
      Given Alice controls "Archangel of Thune" and "Child of Night"
      When Alice attacks Bob with "Archangel of Thune" and "Child of Night"
      And combat ends
      Then "Archangel of Thune" has 2 +1/+1 counters

  @ruling:archangel-of-thune:4d545cd5 @cr:119.9
  Rule: Life for each of several things is one gain

    Scenario: Congregate gives one counter
      Given Alice controls "Archangel of Thune" and "Grizzly Bears"
      And Alice has "Congregate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Congregate" targeting Alice
      Then Alice has 24 life
      And "Archangel of Thune" has 1 +1/+1 counter
