Feature: Impulsive Pilferer

  @ruling:impulsive-pilferer:db9a24a6 @cr:702.141a @cr:602.2b
  Rule: The card is exiled as a cost

    Scenario: It is gone with encore on the stack
      Given Alice has "Impulsive Pilferer" in graveyard
      And Alice has unlimited mana
      When Alice activates "Impulsive Pilferer"
      Then "Impulsive Pilferer" is in exile
      And the stack has 1 object

  @ruling:impulsive-pilferer:5c50404c @cr:702.141a
  Rule: Departed players get no token

    Scenario: After Carol concedes there is one
      Given the players are Alice, Bob and Carol
      And Alice has "Impulsive Pilferer" in graveyard
      And Alice has unlimited mana
      When Carol concedes
      And Alice activates and resolves "Impulsive Pilferer"
      Then Alice controls 1 Goblin token

  @ruling:impulsive-pilferer:357ab010 @cr:702.141a @cr:508.1d
  Rule: Each token must attack its player

    Scenario: Both opponents take one
      Given the players are Alice, Bob and Carol
      And Alice has "Impulsive Pilferer" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Impulsive Pilferer"
      And combat ends
      Then Bob has 19 life
      And Carol has 19 life

  @ruling:impulsive-pilferer:71b8ef7a @cr:508.1d
  Rule: A tapped token is excused

    Scenario: Bob takes nothing
      Given Alice has "Impulsive Pilferer" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Impulsive Pilferer"
      And Bob applies the effect "Tap target creature." targeting the "Impulsive Pilferer" token
      And combat ends
      Then Bob has 20 life
      And Alice controls 1 tapped creature token

    Scenario: Left untapped, the token has to attack
      Given Alice has "Impulsive Pilferer" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Impulsive Pilferer"
      And combat ends
      Then Bob has 19 life

  @ruling:impulsive-pilferer:9b9e1f68 @cr:701.21a
  Rule: A stolen token is not sacrificed

    Scenario: Bob keeps it
      Given Alice has "Impulsive Pilferer" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Impulsive Pilferer"
      And Bob applies the effect "Gain control of target creature." targeting the "Impulsive Pilferer" token
      And the turn ends
      Then Bob controls 1 Goblin token
