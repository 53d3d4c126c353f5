Feature: Beginning of combat step

  @cr:507.2
  Rule: Players get priority before attackers are declared

    Scenario: Bob taps the would-be attacker
      Given Alice controls "Grizzly Bears"
      And Bob controls "Icy Manipulator"
      And Bob has unlimited mana
      When the game moves to the beginning of combat step
      Then Alice has priority
      When Bob activates and resolves "Icy Manipulator" targeting "Grizzly Bears"
      Then Alice cannot attack Bob with "Grizzly Bears"
