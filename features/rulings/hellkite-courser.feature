Feature: Hellkite Courser

  @ruling:hellkite-courser:ae7dedca @cr:603.7c
  Rule: The commander goes home only if it is still on the battlefield

    Scenario: Left alone it returns
      Given it is a Commander game
      And "Isamaru, Hound of Konda" is Alice's commander
      When "Hellkite Courser" enters under Alice's control
      And the stack resolves
      And Alice chooses yes
      Then "Isamaru" is on the battlefield
      When the game moves to the end step
      And the stack resolves
      Then "Isamaru" is in the command zone

    Scenario: Left in the graveyard it stays there
      Given it is a Commander game
      And "Isamaru, Hound of Konda" is Alice's commander
      When "Hellkite Courser" enters under Alice's control
      And the stack resolves
      And Alice chooses yes
      And the game moves to the end step
      And Bob applies the effect "Destroy target creature." targeting "Isamaru"
      And Alice declines
      And the stack resolves
      Then "Isamaru" is in Alice's graveyard
