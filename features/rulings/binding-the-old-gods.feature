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
