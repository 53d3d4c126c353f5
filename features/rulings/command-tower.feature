Feature: Command Tower

  @ruling:command-tower:72b7eab9 @cr:903.4f
  Rule: Without a commander the Tower adds nothing

    Scenario: Tapping it outside Commander leaves the pool empty
      Given Alice controls "Command Tower"
      When Alice taps "Command Tower" for mana
      Then "Command Tower" is tapped
      And Alice's mana pool is empty

  @ruling:command-tower:7414bac3 @cr:903.4
  Rule: Two commanders pool their colors

    Scenario: Either partner's color is available
      Given it is a Commander game
      And "Akiri, Line-Slinger" is Alice's commander
      And "Thrasios, Triton Hero" is Alice's commander
      And Alice controls "Command Tower"
      Then "Command Tower" could produce {W}, {U}, {R} and {G}

  @ruling:command-tower:a646439e @cr:903.4
  Rule: A colorless commander does not make it a colorless source

    Scenario: Karn as commander yields no mana
      Given it is a Commander game
      And "Karn, Silver Golem" is Alice's commander
      And Alice controls "Command Tower"
      When Alice taps "Command Tower" for mana
      Then "Command Tower" is tapped
      And Alice's mana pool is empty
