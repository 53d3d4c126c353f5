Feature: Light Up the Stage

  @ruling:light-up-the-stage:2b8c65f4 @cr:305.2
  Rule: The usual limits apply

    Scenario: Only one of two lands is played
      Given the top of Alice's library is "Forest", "Island"
      And Alice has "Light Up the Stage" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Light Up the Stage"
      And Alice plays "Forest"
      Then "Forest" is on the battlefield
      And Alice cannot play "Island"

  @ruling:light-up-the-stage:faa85ce0 @cr:400.7
  Rule: Each card can be cast once

    Scenario: Shock cannot be cast again
      Given the top of Alice's library is "Shock"
      And Alice has "Light Up the Stage" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Light Up the Stage"
      And Alice casts and resolves "Shock" targeting Bob
      Then Bob has 18 life
      And Alice cannot cast "Shock" targeting Bob

  @ruling:light-up-the-stage:c5a42625
  Rule: Unplayed cards stay exiled

    Scenario: Shock is stranded after the next turn
      Given the top of Alice's library is "Shock"
      And Alice has "Light Up the Stage" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Light Up the Stage"
      And the game moves to Alice's next main phase
      Then Alice can cast "Shock" targeting Bob
      When the turn ends
      Then "Shock" is in exile
      And Alice cannot cast "Shock" targeting Bob

  @ruling:light-up-the-stage:c7c934ce @cr:702.137a
  Rule: Spectacle does not change timing

    Scenario: It cannot be cast in the upkeep
      Given it is Alice's upkeep
      And Alice has "Shock" and "Light Up the Stage" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      Then Alice cannot cast "Light Up the Stage" using spectacle
      When the game moves to the first main phase
      Then Alice can cast "Light Up the Stage" using spectacle

  @ruling:light-up-the-stage:0482bd43 @cr:118.9d
  Rule: Taxes add to the spectacle cost, and mana value stays three

    Scenario: Cast under a tax
      Given Alice controls "Sphere of Resistance"
      And Alice has "Light Up the Stage" in hand
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      Then "Light Up the Stage" would cost {1}{R} using spectacle
      When Alice casts "Light Up the Stage" using spectacle
      Then "Light Up the Stage" has mana value 3

  @ruling:light-up-the-stage:7a32c9d4 @cr:702.137a
  Rule: The size of the loss is irrelevant

    Scenario: Five life still makes it cost one
      Given Alice has "Light Up the Stage" in hand
      And Alice has "Lava Axe" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lava Axe" targeting Bob
      Then "Light Up the Stage" would cost {R} using spectacle

  @ruling:light-up-the-stage:1ee4eca6 @cr:800.4i
  Rule: An opponent who has left still enables it

    Scenario: Carol is burned out
      Given the players are Alice, Bob and Carol
      And Carol has 2 life
      And Alice has "Shock" and "Light Up the Stage" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Carol
      And Alice casts and resolves "Light Up the Stage" using spectacle
      Then Alice has 2 cards in exile
