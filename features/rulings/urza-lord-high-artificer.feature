Feature: Urza, Lord High Artificer

  @ruling:urza-lord-high-artificer:206511e6
  Rule: The Construct counts itself

    Scenario: Alone it is 1/1
      Given Alice has "Urza, Lord High Artificer" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Urza, Lord High Artificer"
      Then the "Construct" token is 1/1

  @ruling:urza-lord-high-artificer:2e59fe10 @cr:302.6
  Rule: New artifact creatures and worn Equipment can be tapped

    Scenario: Both make mana and the Equipment keeps working
      Given Alice controls "Urza, Lord High Artificer"
      And Alice controls "Ornithopter" summoning sick
      And Alice controls "Bonesplitter" attached to "Urza, Lord High Artificer"
      And Alice has unlimited mana
      When Alice activates ability 1 of "Urza, Lord High Artificer" tapping "Ornithopter"
      And Alice activates ability 1 of "Urza, Lord High Artificer" tapping "Bonesplitter"
      Then Alice's mana pool is {U}{U}
      And "Urza, Lord High Artificer" is 3/4 and untapped

  @ruling:urza-lord-high-artificer:d3904248
  Rule: An unplayed card stays exiled

    Scenario: It is out of reach next turn
      Given Alice controls "Urza, Lord High Artificer"
      And Alice's library is "Shock"
      And Alice has unlimited mana
      When Alice activates and resolves "Urza, Lord High Artificer"
      And the turn ends
      Then "Shock" is in exile
      And Alice cannot cast "Shock" targeting Bob

  @ruling:urza-lord-high-artificer:55d7c293 @cr:305.2
  Rule: The exiled card keeps its usual limits

    Scenario: A second land cannot be played
      Given Alice controls "Urza, Lord High Artificer"
      And Alice's library is "Forest"
      And Alice has "Island" in hand
      And Alice has unlimited mana
      When Alice plays "Island"
      And Alice activates and resolves "Urza, Lord High Artificer"
      Then "Forest" is in exile
      And Alice cannot play "Forest"

  @ruling:urza-lord-high-artificer:c565ba23 @cr:118.9d
  Rule: Mandatory additional costs still apply

    Scenario: Tormenting Voice needs a card to discard
      Given Alice controls "Urza, Lord High Artificer"
      And Alice's library is "Tormenting Voice"
      And Alice has unlimited mana
      When Alice activates and resolves "Urza, Lord High Artificer"
      Then "Tormenting Voice" is in exile
      And Alice cannot cast "Tormenting Voice"
      When Alice applies the effect "Return target permanent to its owner's hand." targeting "Urza, Lord High Artificer"
      Then Alice can cast "Tormenting Voice"
