Feature: Promise of Loyalty

  @ruling:promise-of-loyalty:26fc9ec0
  Rule: Everyone must keep a creature, and the vow follows it

    @pending
    Scenario: Alice's own survivor cannot attack her for Bob
      Given Alice controls "Grizzly Bears"
      And Alice has "Promise of Loyalty" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Promise of Loyalty"
      And Bob applies the effect "Gain control of target creature." targeting "Grizzly Bears"
      And the game moves to Bob's first main phase
      Then "Grizzly Bears" has 1 vow counter
      And Bob cannot attack Alice with "Grizzly Bears"

  @ruling:promise-of-loyalty:4d52430a @cr:611.2b
  Rule: Without the counter it may attack

    @pending
    Scenario: The vow is removed
      Given Bob controls "Grizzly Bears"
      And Alice has "Promise of Loyalty" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Promise of Loyalty"
      And the game moves to Bob's first main phase
      Then Bob cannot attack Alice with "Grizzly Bears"
      When Bob applies the effect "Remove all counters from target permanent." targeting "Grizzly Bears"
      Then Bob can attack Alice with "Grizzly Bears"
