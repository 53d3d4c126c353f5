Feature: Kodama of the East Tree

  @ruling:kodama-of-the-east-tree:2fb6e69e @cr:202.3e
  Rule: X counts as zero

    @pending
    Scenario: A land lets Endless One in
      Given Alice controls "Kodama of the East Tree"
      And Alice has "Endless One" in hand
      And Alice has "Forest" in hand
      When Alice plays "Forest"
      And the stack resolves
      And Alice chooses "Endless One"
      Then "Endless One" died

  @ruling:kodama-of-the-east-tree:49644c5a @cr:903.8 @cr:702.124d
  Rule: Partners are taxed separately

    @pending
    Scenario: Casting one leaves the other at its printed cost
      Given it is a Commander game
      And "Kodama of the East Tree" is Alice's commander
      And "Akiri, Line-Slinger" is Alice's commander
      And Alice has unlimited mana
      When Alice casts and resolves "Kodama of the East Tree"
      Then "Akiri, Line-Slinger" would cost {R}{W}
