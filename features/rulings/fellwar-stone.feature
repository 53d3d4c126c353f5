Feature: Fellwar Stone

  @ruling:fellwar-stone:a4e4c196 @cr:106.7
  Rule: One mana comes out however much the land would make

    Scenario: A land that makes two gives the Stone one
      Given Alice controls "Fellwar Stone"
      And Bob controls "Simic Growth Chamber"
      When Alice taps "Fellwar Stone" for {G}
      Then Alice's mana pool is {G}

  @ruling:fellwar-stone:53cd25a6 @cr:106.7 @cr:106.5
  Rule: It may be tapped with nothing to imitate

    Scenario: No opposing lands means no mana
      Given Alice controls "Fellwar Stone" and "Forest"
      When Alice taps "Fellwar Stone" for mana
      Then "Fellwar Stone" is tapped
      And Alice's mana pool is empty

  @ruling:fellwar-stone:26ba1c0a @cr:106.7
  Rule: Tapped lands count

    Scenario: A tapped Island offers blue
      Given Alice controls "Fellwar Stone"
      And Bob controls "Island" tapped
      When Alice taps "Fellwar Stone" for mana
      Then Alice's mana pool is {U}

  @ruling:fellwar-stone:81015061 @cr:106.7
  Rule: Whether the land's cost could be paid is beside the point

    Scenario: Vivid Crag with no counters offers every color
      Given Alice controls "Fellwar Stone"
      And Bob controls "Vivid Crag"
      Then "Fellwar Stone" could produce {W}, {U}, {B}, {R} and {G}

  @ruling:fellwar-stone:7576a7c1 @cr:106.7
  Rule: Spending restrictions stay with the land

    Scenario: Mana modelled on Ancient Ziggurat pays for Shock
      Given Alice controls "Fellwar Stone"
      And Bob controls "Ancient Ziggurat"
      And Alice has "Shock" in hand
      When Alice taps "Fellwar Stone" for {R}
      And Alice casts and resolves "Shock" targeting Bob
      Then Bob has 18 life

  @ruling:fellwar-stone:f9a22aaf @cr:106.7 @cr:106.1a
  Rule: The Stone never makes colorless

    Scenario: Facing only Wastes it adds nothing
      Given Alice controls "Fellwar Stone"
      And Bob controls "Wastes"
      When Alice taps "Fellwar Stone" for mana
      Then "Fellwar Stone" is tapped
      And Alice's mana pool is empty

  @ruling:fellwar-stone:ff3bbde5 @cr:106.7
  Rule: Replacement effects change what the lands could make

    Scenario: Contamination turns an Island's offer black
      Given Alice controls "Fellwar Stone"
      And Bob controls "Island" and "Contamination"
      When Alice taps "Fellwar Stone" for mana
      Then Alice's mana pool is {B}
