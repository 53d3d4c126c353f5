Feature: Arcane Signet

  @ruling:arcane-signet:43818516 @cr:903.4f
  Rule: Without a commander the Signet adds nothing

    Scenario: Tapping it outside Commander leaves the pool empty
      Given Alice controls "Arcane Signet"
      When Alice taps "Arcane Signet" for mana
      Then "Arcane Signet" is tapped
      And Alice's mana pool is empty

  @ruling:arcane-signet:56c023f4 @cr:903.4
  Rule: A colorless commander does not make it a colorless source

    Scenario: Karn as commander yields no mana
      Given it is a Commander game
      And "Karn, Silver Golem" is Alice's commander
      And Alice controls "Arcane Signet"
      When Alice taps "Arcane Signet" for mana
      Then "Arcane Signet" is tapped
      And Alice's mana pool is empty

    Scenario: Isamaru as commander yields white
      Given it is a Commander game
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice controls "Arcane Signet"
      When Alice taps "Arcane Signet" for mana
      Then Alice's mana pool is {W}
