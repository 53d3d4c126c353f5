Feature: Lightning Greaves

  @ruling:lightning-greaves:a61e30eb @cr:302.6
  Rule: One pair of Greaves hastens one attacker a turn

    Scenario: Moving the Greaves leaves the first creature unable to attack
      Given Alice controls "Lightning Greaves"
      And Alice controls "Grizzly Bears" summoning sick
      And Alice controls "Hill Giant" summoning sick
      And Alice has unlimited mana
      When Alice activates and resolves "Lightning Greaves" targeting "Grizzly Bears"
      And Alice activates and resolves "Lightning Greaves" targeting "Hill Giant"
      Then Alice cannot attack Bob with "Grizzly Bears"
      And Alice can attack Bob with "Hill Giant"

  @ruling:lightning-greaves:9dc53e71 @cr:702.18a
  Rule: The wearer cannot take other Equipment until the Greaves move elsewhere

    Scenario: Bonesplitter must wait for a second creature
      Given Alice controls "Grizzly Bears" and "Bonesplitter"
      And Alice controls "Lightning Greaves" attached to "Grizzly Bears"
      And Alice has unlimited mana
      Then Alice cannot activate "Bonesplitter" targeting "Grizzly Bears"
      When "Hill Giant" enters under Alice's control
      And Alice activates and resolves "Lightning Greaves" targeting "Hill Giant"
      And Alice activates and resolves "Bonesplitter" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 4/2
