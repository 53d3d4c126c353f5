Feature: Falkenrath Noble

  @ruling:falkenrath-noble:de47c1c1 @cr:603.10a
  Rule: It sees everything that dies with it

    Scenario: Two deaths are two triggers
      Given Alice controls "Falkenrath Noble" and "Grizzly Bears"
      And Alice has "Pyroclasm" in hand
      And Alice has unlimited mana
      When Alice casts "Pyroclasm"
      And the top of the stack resolves
      Then "Falkenrath Noble" has triggered 2 times
