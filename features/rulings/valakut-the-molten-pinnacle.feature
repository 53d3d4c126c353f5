Feature: Valakut, the Molten Pinnacle

  @ruling:valakut-the-molten-pinnacle:4d383453 @cr:603.4
  Rule: Five other Mountains are needed on triggering and resolving

    Scenario: One is destroyed in response
      Given Alice controls "Valakut, the Molten Pinnacle" and 5 "Mountain"
      And Alice has "Taiga" in hand
      When Alice plays "Taiga"
      And Alice targets Bob
      And Alice applies the effect "Destroy target permanent." targeting the first "Mountain"
      And the stack resolves
      Then Bob has 20 life
      And "Valakut, the Molten Pinnacle" has triggered 1 time

  @ruling:valakut-the-molten-pinnacle:3670ca20 @cr:603.4
  Rule: Losing the new Mountain does not lower the count

    Scenario: The damage is still dealt
      Given Alice controls "Valakut, the Molten Pinnacle" and 5 "Mountain"
      And Alice has "Taiga" in hand
      When Alice plays "Taiga"
      And Alice targets Bob
      And Alice applies the effect "Destroy target permanent." targeting "Taiga"
      And the stack resolves
      And Alice chooses yes
      Then Bob has 17 life

  @ruling:valakut-the-molten-pinnacle:96600ed1 @cr:603.6a
  Rule: Mountains that enter together count each other

    Scenario: The fifth and sixth both trigger
      Given Alice controls "Valakut, the Molten Pinnacle" and 4 "Mountain"
      When "Taiga" and "Badlands" enter together under Alice's control
      Then "Valakut, the Molten Pinnacle" has triggered 2 times

  @ruling:valakut-the-molten-pinnacle:cb7b61c0 @cr:603.5
  Rule: The target comes first and the decision later

    Scenario: Alice aims and then holds fire
      Given Alice controls "Valakut, the Molten Pinnacle" and 5 "Mountain"
      And Alice has "Taiga" in hand
      When Alice plays "Taiga"
      And Alice targets Bob
      Then the triggered ability of "Valakut, the Molten Pinnacle" targets Bob
      When the stack resolves
      And Alice chooses no
      Then Bob has 20 life
