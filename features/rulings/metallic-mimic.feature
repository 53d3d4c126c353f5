Feature: Metallic Mimic

  @ruling:metallic-mimic:46c66f6a @cr:614.12a
  Rule: It has the type from the moment it enters

    Scenario: An Elf lord pumps it at once
      Given Alice controls "Elvish Archdruid"
      And Alice has "Metallic Mimic" in hand
      And Alice has unlimited mana
      When Alice casts "Metallic Mimic"
      And the top of the stack resolves
      And Alice chooses the type Elf
      Then "Metallic Mimic" is 3/2
      And the stack is empty

  @ruling:metallic-mimic:675d2aed @cr:205.3m
  Rule: Only a real creature type may be named

    Scenario: Vehicle is refused and Elf accepted
      Given Alice has "Metallic Mimic" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Metallic Mimic"
      Then Alice cannot choose the type Vehicle
      And Alice can choose the type Elf

  @ruling:metallic-mimic:0547d12b @cr:614.12
  Rule: Creatures that enter with it get no counter

    Scenario: The Bears arrive plain
      When "Metallic Mimic" and "Grizzly Bears" enter together under Alice's control
      And Alice chooses the type Bear
      Then "Grizzly Bears" has no +1/+1 counters
      And "Metallic Mimic" is a Bear

  @ruling:metallic-mimic:ea554549 @cr:614.12
  Rule: A Shapeshifter must still be one as it enters

    Scenario: A Clone of Bears gets no counter, a changeling does
      Given Alice controls "Metallic Mimic" with the type Shapeshifter chosen
      And Alice controls "Grizzly Bears"
      And Alice has "Clone" and "Woodland Changeling" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Grizzly Bears"
      And Alice casts and resolves "Woodland Changeling"
      Then "Clone" has no +1/+1 counters
      And "Woodland Changeling" has 1 +1/+1 counter
