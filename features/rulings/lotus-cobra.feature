Feature: Lotus Cobra

  @ruling:lotus-cobra:732813db @cr:605.5a
  Rule: Opponents can respond before the mana exists

    Scenario: Stifle denies the mana
      Given Alice controls "Lotus Cobra"
      And Alice has "Forest" in hand
      And Bob has "Stifle" in hand
      And Bob has unlimited mana
      When Alice plays "Forest"
      And Bob casts and resolves "Stifle" targeting the triggered ability of "Lotus Cobra"
      Then Alice's mana pool is empty
      And "Lotus Cobra" has triggered 1 time

  @ruling:lotus-cobra:845dbeb2 @cr:605.1b
  Rule: The landfall trigger uses the stack

    Scenario: The mana comes only on resolution
      Given Alice controls "Lotus Cobra"
      And Alice has "Forest" in hand
      When Alice plays "Forest"
      Then the stack has 1 object
      And Alice's mana pool is empty
      When the stack resolves
      And Alice chooses red
      Then Alice's mana pool is {R}
