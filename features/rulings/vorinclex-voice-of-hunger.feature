Feature: Vorinclex, Voice of Hunger

  @ruling:vorinclex-voice-of-hunger:4d6bc6e0 @cr:113.7a
  Rule: The land stays tapped though Vorinclex is gone

    Scenario: Killed with the trigger on the stack
      Given Alice controls "Vorinclex, Voice of Hunger"
      And Bob controls "Forest" and "Island" tapped
      When Bob taps "Forest" for mana
      Then the stack is the triggered ability of "Vorinclex, Voice of Hunger"
      When Bob applies the effect "Destroy target creature." targeting "Vorinclex, Voice of Hunger"
      And the game moves to Bob's upkeep
      Then "Forest" is tapped
      And "Island" is untapped
      When the game moves to Bob's next upkeep
      Then "Forest" is untapped

  @ruling:vorinclex-voice-of-hunger:8b856797 @cr:106.12a
  Rule: A land that makes two types earns one extra mana, of either

    Scenario: Alice takes green
      Given Alice controls "Vorinclex, Voice of Hunger" and "Simic Growth Chamber"
      When Alice taps "Simic Growth Chamber" for mana
      And Alice chooses green
      Then Alice's mana pool is {G}{G}{U}

    Scenario: Alice takes blue, and could not take red
      Given Alice controls "Vorinclex, Voice of Hunger" and "Simic Growth Chamber"
      When Alice taps "Simic Growth Chamber" for mana
      Then Alice cannot choose red
      When Alice chooses blue
      Then Alice's mana pool is {G}{U}{U}
