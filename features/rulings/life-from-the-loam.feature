Feature: Life from the Loam

  @ruling:life-from-the-loam:6a4eec2c @cr:702.52a
  Rule: Any draw can be dredged

    Scenario: A draw from an effect
      Given Alice has "Life from the Loam" in graveyard
      When Alice applies the effect "Draw a card."
      And Alice chooses yes
      Then "Life from the Loam" is in Alice's hand
      And Alice has 3 cards in graveyard

  @ruling:life-from-the-loam:bfe34f92 @cr:121.5
  Rule: Taking a card without drawing cannot be dredged

    Scenario: Only the true draw offers it
      Given Alice has "Life from the Loam" in graveyard
      When Alice applies the effect "Put the top card of your library into your hand."
      Then "Life from the Loam" is in Alice's graveyard
      When Alice applies the effect "Draw a card."
      And Alice chooses yes
      Then "Life from the Loam" is in Alice's hand

  @ruling:life-from-the-loam:82cb8995 @cr:121.6b
  Rule: A card milled by the first dredge can replace the second draw

    Scenario: Stinkweed Imp is milled and then dredged
      Given Alice has "Life from the Loam" in graveyard
      And the top of Alice's library is "Stinkweed Imp"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      And Alice chooses yes
      And Alice chooses yes
      Then Alice has "Life from the Loam" and "Stinkweed Imp" in hand
      And Alice has 13 cards in library

  @ruling:life-from-the-loam:45cb026e @cr:614.6
  Rule: One draw is one dredge

    Scenario: Only one of two Loams returns
      Given Alice has 2 "Life from the Loam" in graveyard
      When Alice applies the effect "Draw a card."
      And Alice chooses yes
      Then Alice has 1 card in hand
      And Alice has 17 cards in library

  @ruling:life-from-the-loam:09d3b35c @cr:702.52b
  Rule: A short library cannot dredge

    Scenario: With two cards left Alice simply draws
      Given Alice has "Life from the Loam" in graveyard
      And Alice's library is "Forest", "Island"
      When Alice applies the effect "Draw a card."
      Then "Forest" is in Alice's hand
      And "Life from the Loam" is in Alice's graveyard

    Scenario: With three she can dredge
      Given Alice has "Life from the Loam" in graveyard
      And Alice's library is "Forest", "Island", "Mountain"
      When Alice applies the effect "Draw a card."
      And Alice chooses yes
      Then "Life from the Loam" is in Alice's hand
      And Alice has no cards in library
