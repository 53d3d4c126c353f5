Feature: Soulbond

  @cr:702.95a @cr:702.95b
  Rule: It may pair with another creature when either enters

    Scenario: Wingcrafter pairs as it enters
      Given Alice has "Wingcrafter" in hand
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts and resolves "Wingcrafter"
      And Alice chooses "Grizzly Bears"
      Then "Wingcrafter" is paired with "Grizzly Bears"
      And "Grizzly Bears" has flying
      And "Wingcrafter" has flying

    Scenario: It pairs with a later arrival
      Given Alice controls "Wingcrafter"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      And Alice chooses yes
      Then "Grizzly Bears" has flying

  @cr:702.95c
  Rule: Nothing is paired if either has changed hands by resolution

    Scenario: A stolen newcomer stays unpaired
      Given Alice controls "Wingcrafter"
      When "Grizzly Bears" enters under Alice's control
      And Bob applies the effect "Gain control of target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Wingcrafter" does not have flying
      And "Wingcrafter" has triggered 1 time

  @cr:702.95d
  Rule: A creature has one partner at a time

    Scenario: A third creature triggers nothing
      Given Alice controls "Wingcrafter"
      And Alice has "Grizzly Bears" and "Hill Giant" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      And Alice chooses yes
      And Alice casts and resolves "Hill Giant"
      Then "Wingcrafter" has triggered 1 time
      And "Hill Giant" does not have flying

  @cr:702.95e
  Rule: The pair ends when either leaves or changes controller

    Scenario: The partner dies
      Given Alice controls "Wingcrafter"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      And Alice chooses yes
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      Then "Wingcrafter" does not have flying

    Scenario: The partner is borrowed, and the pair does not resume
      Given Alice controls "Wingcrafter"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      And Alice chooses yes
      And Bob applies the effect "Gain control of target creature until end of turn." targeting "Grizzly Bears"
      And the turn ends
      Then "Wingcrafter" does not have flying
      And "Grizzly Bears" is controlled by Alice

  @cr:702.95e
  Rule: A pair breaks for both creatures when either changes hands

    Scenario: Bob takes the partner, and the Wolfir is on its own
      Given Alice controls "Wolfir Silverheart"
      When "Grizzly Bears" enters under Alice's control
      And the stack resolves
      And Alice chooses yes
      Then "Wolfir Silverheart" is 8/8
      When Bob applies the effect "Gain control of target creature." targeting "Grizzly Bears"
      Then "Wolfir Silverheart" is 4/4
      And "Grizzly Bears" is not paired with "Wolfir Silverheart"
      And "Wolfir Silverheart" is not paired with "Grizzly Bears"
