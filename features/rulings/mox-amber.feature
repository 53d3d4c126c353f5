Feature: Mox Amber

  @ruling:mox-amber:f45871e2 @cr:106.5
  Rule: With no legends it taps for nothing

    Scenario: An ordinary creature gives no color
      Given Alice controls "Mox Amber" and "Grizzly Bears"
      When Alice taps "Mox Amber" for mana
      Then "Mox Amber" is tapped
      And Alice's mana pool is empty

  @ruling:mox-amber:cd18469f @cr:105.4
  Rule: Colorless legends give no mana

    Scenario: Hope of Ghirapur gives nothing
      Given Alice controls "Mox Amber" and "Hope of Ghirapur"
      When Alice taps "Mox Amber" for mana
      Then "Mox Amber" is tapped
      And Alice's mana pool is empty

  @ruling:mox-amber:3adcd8cb
  Rule: It adds one mana however many colors are on offer

    Scenario: White or blue, not both
      Given Alice controls "Mox Amber", "Isamaru, Hound of Konda" and "Jace Beleren"
      When Alice taps "Mox Amber" for mana
      And Alice chooses blue
      Then Alice's mana pool is {U}
