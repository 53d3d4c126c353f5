Feature: Parallel Lives

  @ruling:parallel-lives:4af3dcd3 @cr:614.1a
  Rule: The doubled tokens are identical and enter together

    Scenario: Two token Soul Wardens see each other arrive
      Given Alice controls "Parallel Lives" and "Soul Warden"
      And Alice has "Cackling Counterpart" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cackling Counterpart" targeting "Soul Warden"
      Then Alice controls 2 tokens named "Soul Warden"
      And Alice has 24 life

  @ruling:parallel-lives:08501a31 @cr:614.1a
  Rule: Each kind of token is doubled

    Scenario: Bestial Menace makes two of each
      Given Alice controls "Parallel Lives"
      And Alice has "Bestial Menace" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Bestial Menace"
      Then Alice controls 2 Snake tokens
      And Alice controls 2 Wolf tokens
      And Alice controls 2 Elephant tokens

  @ruling:parallel-lives:cf71e534 @cr:614.5
  Rule: Two copies quadruple

    Scenario: Raise the Alarm makes eight
      Given Alice controls 2 "Parallel Lives"
      And Alice has "Raise the Alarm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Raise the Alarm"
      Then Alice controls 8 Soldier tokens
