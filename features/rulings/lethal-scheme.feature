Feature: Lethal Scheme

  @ruling:lethal-scheme:a37d7e00 @cr:702.51a
  Rule: No more creatures than the cost can convoke

    @pending
    Scenario: Five is one too many
      Given Alice controls 5 "Walking Corpse"
      And Bob controls "Grizzly Bears"
      And Alice has "Lethal Scheme" in hand
      Then Alice cannot cast "Lethal Scheme" targeting "Grizzly Bears" tapping 5 "Walking Corpse"
      When Alice casts "Lethal Scheme" targeting "Grizzly Bears" tapping 4 "Walking Corpse"
      Then Alice controls 4 tapped creatures

  @ruling:lethal-scheme:b01ca8bc @cr:302.6
  Rule: A summoning-sick creature can convoke

    @pending
    Scenario: New Bears help and connive
      Given Alice controls 3 "Swamp"
      And Alice controls "Grizzly Bears" summoning sick
      And Bob controls "Hill Giant"
      And the top of Alice's library is "Craw Wurm"
      And Alice has "Lethal Scheme" in hand
      When Alice casts and resolves "Lethal Scheme" targeting "Hill Giant" tapping "Grizzly Bears"
      Then "Hill Giant" is in Bob's graveyard
      And "Grizzly Bears" has 1 +1/+1 counter

  @ruling:lethal-scheme:bd769d9d @cr:702.51b
  Rule: Mana value is unchanged

    @pending
    Scenario: It is four with a creature tapped
      Given Alice controls 3 "Swamp" and "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Lethal Scheme" in hand
      When Alice casts "Lethal Scheme" targeting "Hill Giant" tapping "Grizzly Bears"
      Then "Lethal Scheme" has mana value 4

  @ruling:lethal-scheme:c7434aa1 @cr:702.51b
  Rule: Convoke can pay a tax

    @pending
    Scenario: Three creatures cover the generic part
      Given Alice controls 2 "Swamp", "Sphere of Resistance" and 3 "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Lethal Scheme" in hand
      When Alice casts "Lethal Scheme" targeting "Hill Giant" tapping 3 "Grizzly Bears"
      Then "Lethal Scheme" is on the stack
      And Alice controls 3 tapped creatures
