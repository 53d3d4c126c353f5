Feature: Opal Palace

  @ruling:opal-palace:d7dc30cc
  Rule: A colorless commander yields no mana

    @pending
    Scenario: The filter adds nothing
      Given it is a Commander game
      And "Hope of Ghirapur" is Alice's commander
      And Alice controls "Opal Palace"
      And Alice has unlimited mana
      When Alice activates ability 2 of "Opal Palace"
      Then "Opal Palace" is tapped
      And Alice's mana pool is empty

  @ruling:opal-palace:ccab68d7 @cr:903.4f
  Rule: No commander yields no mana

    @pending
    Scenario: The filter adds nothing in an ordinary game
      Given Alice controls "Opal Palace"
      And Alice has unlimited mana
      When Alice activates ability 2 of "Opal Palace"
      Then "Opal Palace" is tapped
      And Alice's mana pool is empty

  @ruling:opal-palace:420830b4
  Rule: The current casting is counted

    @pending
    Scenario: A first casting brings one counter
      Given it is a Commander game
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice controls "Opal Palace" and "Forest"
      When Alice activates ability 2 of "Opal Palace"
      And Alice casts and resolves "Isamaru, Hound of Konda"
      Then "Isamaru, Hound of Konda" has 1 +1/+1 counter
