Feature: Path of Ancestry

  @ruling:path-of-ancestry:b12d8392 @cr:903.4
  Rule: Two commanders pool their colors

    Scenario: Partners in four colors
      Given it is a Commander game
      And "Thrasios, Triton Hero" is Alice's commander
      And "Tymna the Weaver" is Alice's commander
      And Alice controls "Path of Ancestry"
      Then "Path of Ancestry" could produce {W}, {U}, {B} and {G}

  @ruling:path-of-ancestry:6bde6760 @cr:106.5
  Rule: A colorless commander yields no mana at all

    Scenario: Tapping under a colorless commander adds nothing
      Given it is a Commander game
      And "Hope of Ghirapur" is Alice's commander
      And Alice controls "Path of Ancestry"
      When Alice taps "Path of Ancestry" for mana
      Then "Path of Ancestry" is tapped
      And Alice's mana pool is empty

  @ruling:path-of-ancestry:190c11c9 @cr:903.4f
  Rule: Without a commander it yields no mana

    Scenario: Tapping in an ordinary game adds nothing
      Given Alice controls "Path of Ancestry"
      When Alice taps "Path of Ancestry" for mana
      Then "Path of Ancestry" is tapped
      And Alice's mana pool is empty

  @ruling:path-of-ancestry:043165c0 @cr:106.6
  Rule: Spending the mana on the commander itself earns the scry

    Scenario: Casting Isamaru sends the top card to the bottom
      Given it is a Commander game
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice controls "Path of Ancestry"
      And the top of Alice's library is "Forest"
      When Alice taps "Path of Ancestry" for {W}
      And Alice casts and resolves "Isamaru, Hound of Konda"
      And Alice keeps nothing on top
      Then the bottom of Alice's library is "Forest"
