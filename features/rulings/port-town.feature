Feature: Port Town

  @ruling:port-town:d377406b
  Rule: A nonbasic land with the type may be shown

    Scenario: Canopy Vista untaps it
      Given Alice has "Canopy Vista" in hand
      And Alice has "Port Town" in hand
      When Alice plays "Port Town"
      And Alice chooses "Canopy Vista"
      Then "Port Town" is on the battlefield and untapped

  @ruling:port-town:54c702cb @cr:205.3i
  Rule: Making white or blue mana is not having the land type

    Scenario: A second Port Town does not help
      Given Alice has 2 "Port Town" in hand
      When Alice plays the first "Port Town"
      Then Alice controls 1 tapped land

  @ruling:port-town:a5ae77f0 @cr:614.12
  Rule: A land entering with it from the hand can be shown

    Scenario: The accompanying Island untaps it
      Given Alice has "Port Town" and "Island" in hand
      When "Port Town" and "Island" enter together under Alice's control
      And Alice chooses "Island"
      Then "Port Town" is on the battlefield and untapped

  @ruling:port-town:4e02ca12
  Rule: Revealing does not overrule an effect that taps it

    Scenario: Put in tapped, it stays tapped
      Given Alice has "Port Town" and "Island" in hand
      When Alice applies the effect "You may put a land card from your hand onto the battlefield tapped."
      And Alice chooses "Port Town"
      And Alice chooses "Island"
      Then "Port Town" is tapped
      And "Island" was revealed
