Feature: Overrun

  @ruling:overrun:17c95aef @cr:611.2c
  Rule: Only the creatures there on resolution are pumped

    Scenario: A later Giant gets nothing
      Given Alice controls "Grizzly Bears"
      And Alice has "Overrun" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Overrun"
      And "Hill Giant" enters under Alice's control
      Then "Grizzly Bears" is 5/5
      And "Grizzly Bears" has trample
      And "Hill Giant" is 3/3
      And "Hill Giant" does not have trample
