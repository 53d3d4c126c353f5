Feature: 606 Loyalty abilities

  @cr:606.1 @cr:606.2 @cr:606.3
  Rule: A loyalty ability is used at sorcery speed, once a turn for each permanent

    Scenario: One use shuts off all of Jace's abilities but not Garruk's
      Given Alice controls "Jace Beleren" and "Garruk Wildspeaker"
      When Alice activates and resolves the "+2" ability of "Jace Beleren"
      Then Alice cannot activate the "-1" ability of "Jace Beleren" targeting Alice
      And Alice can activate the "-1" ability of "Garruk Wildspeaker"
      When the game moves to Alice's next main phase
      Then Alice can activate the "-1" ability of "Jace Beleren" targeting Alice

    Scenario: It is refused with a spell waiting and on the other player's turn
      Given Alice controls "Jace Beleren"
      And Alice has "Memnite" in hand
      When Alice casts "Memnite"
      Then Alice cannot activate the "+2" ability of "Jace Beleren"
      When the game moves to Bob's main phase
      Then Alice cannot activate the "+2" ability of "Jace Beleren"

    Scenario: A blinked planeswalker is new and may act again
      Given Alice controls "Jace Beleren"
      When Alice activates and resolves the "+2" ability of "Jace Beleren"
      And Alice applies the effect "Exile target permanent you control, then return that card to the battlefield under your control." targeting "Jace Beleren"
      Then "Jace Beleren" has 3 loyalty
      And Alice can activate the "+2" ability of "Jace Beleren"

  @cr:606.4
  Rule: The loyalty change is a cost

    Scenario: Jace keeps the counters when the ability is countered
      Given Alice controls "Jace Beleren"
      And Bob has "Stifle" in hand
      And Bob has unlimited mana
      When Alice activates the "+2" ability of "Jace Beleren"
      And Bob casts and resolves "Stifle" targeting the top of the stack
      Then "Jace Beleren" has 5 loyalty
      And Alice has no cards in hand

  @cr:606.5
  Rule: Several loyalty costs merge into one

    @example:606.5:1
    Scenario: Carth turns a plus one into a plus two
      Given Alice controls "Carth the Lion", "Garruk Wildspeaker" and 2 "Forest"
      When Alice activates the "+1" ability of "Garruk Wildspeaker" targeting 2 "Forest"
      Then "Garruk Wildspeaker" has 5 loyalty

    @example:606.5:1 @cr:606.6
    Scenario: Carth lets three loyalty pay for a minus four
      Given Alice controls "Carth the Lion" and "Garruk Wildspeaker"
      When Alice activates and resolves the "-4" ability of "Garruk Wildspeaker"
      Then "Garruk Wildspeaker" is in Alice's graveyard
      And "Carth the Lion" is 6/8

  @cr:606.6
  Rule: A minus ability needs that many counters

    Scenario: Garruk needs a fourth counter for his minus four
      Given Alice controls "Garruk Wildspeaker"
      Then Alice cannot activate the "-4" ability of "Garruk Wildspeaker"
      When Alice applies the effect "Put a loyalty counter on target planeswalker." targeting "Garruk Wildspeaker"
      Then Alice can activate the "-4" ability of "Garruk Wildspeaker"

  @cr:606.6
  Rule: A loyalty cost can take the last counter but not one more

    Scenario: Garruk on 3 cannot pay 4, and Jace on 1 can pay 1
      Given Alice controls "Garruk Wildspeaker"
      And Alice controls "Jace Beleren"
      And "Jace Beleren" has 1 loyalty
      Then Alice cannot activate the "-4" ability of "Garruk Wildspeaker" because of rule 606.6
      When Alice activates the "-1" ability of "Jace Beleren" targeting Bob
      Then "Jace Beleren" is in Alice's graveyard
