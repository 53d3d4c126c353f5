Feature: Embercleave

  @ruling:embercleave:2aed65c1
  Rule: The discount exists only while attacking

    Scenario: Full price before combat and cheaper during it
      Given Alice controls 2 "Grizzly Bears"
      And Alice has "Embercleave" in hand
      Then "Embercleave" would cost {4}{R}{R}
      When Alice attacks Bob with 2 "Grizzly Bears"
      Then "Embercleave" would cost {2}{R}{R}

  @ruling:embercleave:bc44d95e @cr:603.3d
  Rule: With no creature it just stays unattached

    Scenario: It enters on an empty board
      Given Alice has "Embercleave" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Embercleave"
      Then "Embercleave" is on the battlefield
      And "Embercleave" is not attached
      And "Embercleave" has triggered 1 time

  @ruling:embercleave:be0c4922 @cr:702.19d
  Rule: With the blockers dead, all regular damage tramples over

    Scenario: The Giant deals two and then four
      Given Alice controls "Hill Giant"
      And Alice controls "Embercleave" attached to "Hill Giant"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Hill Giant"
      And Bob blocks "Hill Giant" with "Grizzly Bears"
      And combat ends
      And Alice assigns 2 damage to "Grizzly Bears" and 2 damage to Bob
      Then Bob has 14 life
