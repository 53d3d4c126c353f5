Feature: Loyal Apprentice

  @ruling:loyal-apprentice:2f63b1ef @cr:603.4
  Rule: The commander must still be there on resolution

    Scenario: Killed in response, no Thopter
      Given it is a Commander game
      And Alice controls "Loyal Apprentice" and "Isamaru, Hound of Konda"
      And "Isamaru, Hound of Konda" is Alice's commander
      When the game moves to the beginning of combat step
      And Alice applies the effect "Destroy target creature." targeting "Isamaru, Hound of Konda"
      And the stack resolves
      Then "Loyal Apprentice" has triggered 1 time
      And Alice controls no tokens

  @ruling:loyal-apprentice:6503d109
  Rule: Two commanders still give one Thopter

    Scenario: Both partners are out
      Given it is a Commander game
      And Alice controls "Loyal Apprentice", "Thrasios, Triton Hero" and "Akiri, Line-Slinger"
      And "Thrasios, Triton Hero" is Alice's commander
      And "Akiri, Line-Slinger" is Alice's commander
      When the game moves to the beginning of combat step
      And the stack resolves
      Then Alice controls 1 Thopter token

  @ruling:loyal-apprentice:d146b9b3
  Rule: One of two commanders is enough

    Scenario: The partner is still in the command zone
      Given it is a Commander game
      And Alice controls "Loyal Apprentice" and "Thrasios, Triton Hero"
      And "Thrasios, Triton Hero" is Alice's commander
      And "Akiri, Line-Slinger" is Alice's commander
      When the game moves to the beginning of combat step
      And the stack resolves
      Then Alice controls 1 Thopter token
