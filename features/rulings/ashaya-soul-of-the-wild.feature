Feature: Ashaya, Soul of the Wild

  @ruling:ashaya-soul-of-the-wild:e4664818 @cr:604.3
  Rule: Its size is defined in every zone

    Scenario: In hand it counts two lands
      Given Alice has "Ashaya, Soul of the Wild" in hand
      And Alice controls 2 "Forest"
      Then "Ashaya, Soul of the Wild" is 2/2

  @ruling:ashaya-soul-of-the-wild:fde9026d @cr:613.1d
  Rule: It counts itself

    Scenario: With two Forests it is 3/3
      Given Alice controls "Ashaya, Soul of the Wild" and 2 "Forest"
      Then "Ashaya, Soul of the Wild" is 3/3

  @ruling:ashaya-soul-of-the-wild:73df7614 @cr:704.5g
  Rule: Losing a land can make damage lethal

    Scenario: Shock and then a lost land kill it
      Given Alice controls "Ashaya, Soul of the Wild", "Forest" and "Island"
      And Bob has "Shock" and "Boomerang" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Shock" targeting "Ashaya, Soul of the Wild"
      And Bob casts and resolves "Boomerang" targeting "Island"
      Then Alice has "Ashaya, Soul of the Wild" in graveyard

  @ruling:ashaya-soul-of-the-wild:597a9dd4 @cr:305.1 @cr:611.3b
  Rule: Creature cards are still cast, and arrive as lands

    Scenario: The Bears cannot be played but enter as a Forest
      Given Alice controls "Ashaya, Soul of the Wild" and "Forest"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      Then Alice cannot play "Grizzly Bears"
      When Alice casts and resolves "Grizzly Bears"
      Then "Grizzly Bears" is a Forest land creature

  @ruling:ashaya-soul-of-the-wild:39f769c9 @cr:305.6
  Rule: Being a Forest brings the mana ability

    Scenario: Hill Giant taps for green
      Given Alice controls "Ashaya, Soul of the Wild" and "Hill Giant"
      When Alice taps "Hill Giant" for mana
      Then Alice's mana pool is {G}
