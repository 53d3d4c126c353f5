Feature: Binding the Old Gods

  @ruling:binding-the-old-gods:b42f61b1 @cr:714.2b
  Rule: Taking a lore counter off triggers nothing, and the chapter comes again

    Scenario: Chapter II finds a Forest a second time
      Given it is Alice's draw step
      And Alice controls "Binding the Old Gods" with 1 lore counter
      And the top of Alice's library is 2 "Forest"
      And Bob controls "Grizzly Bears"
      When the game moves to the main phase
      And the stack resolves
      And Alice chooses "Forest"
      And Alice applies the effect "Remove a lore counter from target enchantment." targeting "Binding the Old Gods"
      Then the stack is empty
      And "Binding the Old Gods" has 1 lore counter
      When Alice applies the effect "Put a lore counter on target enchantment." targeting "Binding the Old Gods"
      And the stack resolves
      And Alice chooses "Forest"
      Then Alice controls 2 lands
      And "Grizzly Bears" is on the battlefield

  @ruling:binding-the-old-gods:d36c534c @cr:714.2b
  Rule: A new lore counter triggers only the chapter that it reaches

    Scenario: The third counter gives deathtouch and nothing else
      Given it is Alice's draw step
      And Alice controls "Binding the Old Gods" with 2 lore counters
      And Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And the top of Alice's library is "Forest"
      When the game moves to the main phase
      And the stack resolves
      Then "Binding the Old Gods" has triggered 1 time
      And "Grizzly Bears" has deathtouch
      And "Hill Giant" is on the battlefield

  @ruling:binding-the-old-gods:752d2adb @cr:714.4
  Rule: It is sacrificed, without the stack, once its last chapter is gone

    Scenario: It outlasts the third counter but not the trigger
      Given it is Alice's draw step
      And Alice controls "Binding the Old Gods" with 2 lore counters
      When the game moves to the main phase
      Then "Binding the Old Gods" is on the battlefield
      When the top of the stack resolves
      Then "Binding the Old Gods" was sacrificed
      And the stack is empty

    Scenario: Stifling the last chapter does not save it
      Given it is Alice's draw step
      And Alice controls "Binding the Old Gods" with 2 lore counters
      And Bob has "Stifle" in hand
      And Bob has unlimited mana
      When the game moves to the main phase
      And Bob casts "Stifle" targeting the top of the stack
      And the top of the stack resolves
      Then "Binding the Old Gods" was sacrificed
      And the stack is empty

  @ruling:binding-the-old-gods:04700ee3 @cr:714.3a @cr:714.3c
  Rule: Lore counters come on entering and in the first main phase, without the stack

    Scenario: Each time the counter is there and only the chapter waits
      Given Bob controls "Grizzly Bears"
      And Alice has "Binding the Old Gods" in hand
      And Alice has unlimited mana
      When Alice casts "Binding the Old Gods"
      And the top of the stack resolves
      Then "Binding the Old Gods" has 1 lore counter
      And the stack has 1 object
      When the game moves to Alice's next draw step
      Then "Binding the Old Gods" has 1 lore counter
      And "Grizzly Bears" died
      When the game moves to the main phase
      Then "Binding the Old Gods" has 2 lore counters
      And the stack has 1 object
