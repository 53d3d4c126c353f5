Feature: Drana, Liberator of Malakir

  @ruling:drana-liberator-of-malakir:7e2480e8 @cr:704.3
  Rule: Only survivors of her damage step get counters

    Scenario: Bears killed by a first striker get none in time
      Given Alice controls "Drana, Liberator of Malakir" and "Grizzly Bears"
      And Bob controls "White Knight"
      When Alice attacks Bob with "Drana, Liberator of Malakir" and "Grizzly Bears"
      And Bob blocks "Grizzly Bears" with "White Knight"
      And combat ends
      Then Alice has "Grizzly Bears" in graveyard
      And "Drana, Liberator of Malakir" has 1 +1/+1 counter

  @ruling:drana-liberator-of-malakir:990b0560 @cr:510.4
  Rule: The counters help only in the later damage step

    Scenario: Drana deals two and the Bears three
      Given Alice controls "Drana, Liberator of Malakir" and "Grizzly Bears"
      When Alice attacks Bob with "Drana, Liberator of Malakir" and "Grizzly Bears"
      And combat ends
      Then Bob has 15 life
