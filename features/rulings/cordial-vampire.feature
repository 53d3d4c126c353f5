Feature: Cordial Vampire

  @ruling:cordial-vampire:526e77dd @cr:603.10a
  Rule: It sees everything that dies with it

    Scenario: A surviving Vampire gets two counters
      Given Alice controls "Cordial Vampire", "Grizzly Bears" and "Sengir Vampire"
      And Alice has "Pyroclasm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Pyroclasm"
      Then "Sengir Vampire" has 2 +1/+1 counters

  @ruling:cordial-vampire:8890f292 @cr:704.3
  Rule: The counter is too late for a Vampire dealt lethal damage

    Scenario: Pyroclasm kills the Barony Vampire too
      Given Alice controls "Cordial Vampire" and "Barony Vampire"
      And Alice has "Pyroclasm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Pyroclasm"
      Then Alice has "Barony Vampire" in graveyard
      And "Cordial Vampire" has triggered 2 times
