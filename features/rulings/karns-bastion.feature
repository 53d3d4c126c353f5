Feature: Karn's Bastion

  @ruling:karns-bastion:65177782 @cr:704.5q
  Rule: Opposite counters cancel in pairs, so only one kind is left to proliferate

    Scenario: Two plus and one minus become one plus, then two
      Given Alice controls "Karn's Bastion"
      And Alice controls "Grizzly Bears" with 2 +1/+1 counters
      And "Grizzly Bears" has 1 -1/-1 counter
      And Alice has unlimited mana
      When Alice activates and resolves "Karn's Bastion"
      And Alice chooses "Grizzly Bears"
      Then "Grizzly Bears" has 2 +1/+1 counters
      And "Grizzly Bears" is 4/4

  @ruling:karns-bastion:c82fbf6f @cr:701.34a
  Rule: Opposing permanents may be chosen

    Scenario: Bob's Giant gets another -1/-1 counter
      Given Alice controls "Karn's Bastion"
      And Bob controls "Hill Giant" with 1 -1/-1 counter
      And Alice has unlimited mana
      When Alice activates and resolves "Karn's Bastion"
      And Alice chooses "Hill Giant"
      Then "Hill Giant" is 1/1

  @ruling:karns-bastion:92cd885b @cr:701.34a
  Rule: Any subset may be picked

    Scenario: The Bears grow and the Giant is passed over
      Given Alice controls "Karn's Bastion"
      And Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And Bob controls "Hill Giant" with 1 +1/+1 counter
      And Alice has unlimited mana
      When Alice activates and resolves "Karn's Bastion"
      And Alice chooses "Grizzly Bears"
      Then "Grizzly Bears" has 2 +1/+1 counters
      And "Hill Giant" has 1 +1/+1 counter

  @ruling:karns-bastion:9ec07caf @cr:608.2d
  Rule: Responses come before the choice is made

    Scenario: A counter added in response can be proliferated
      Given Alice controls "Karn's Bastion" and "Grizzly Bears"
      And Alice has "Battlegrowth" in hand
      And Alice has unlimited mana
      When Alice activates "Karn's Bastion"
      And Alice casts and resolves "Battlegrowth" targeting "Grizzly Bears"
      And Alice chooses "Grizzly Bears"
      Then "Grizzly Bears" has 2 +1/+1 counters
