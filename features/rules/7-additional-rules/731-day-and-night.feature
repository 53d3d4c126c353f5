Feature: Day and night

  @cr:731.1
  Rule: An effect or a daybound permanent starts the cycle

    Scenario: Tavern Ruffian brings the day, and an effect the night
      When "Tavern Ruffian" enters under Alice's control
      Then it is day
      When Alice applies the effect "It becomes night."
      Then it is night
      And "Tavern Ruffian" is transformed

  @cr:731.1a
  Rule: The first day is no change from night

    @pending
    Scenario: Firmament Sage draws only when day turns to night
      When "Firmament Sage" enters under Alice's control
      And the stack resolves
      Then it is day
      And Alice has no cards in hand
      When Alice applies the effect "It becomes night."
      And the stack resolves
      Then Alice has 1 card in hand

  @cr:731.2 @cr:731.2a
  Rule: Day ends after a turn whose player cast nothing

    Scenario: Bob's spell in Alice's turn does not keep the day
      Given it is day
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Shock" targeting Alice
      And the turn ends
      Then it is night

    Scenario: Alice's own spell does
      Given it is day
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And the turn ends
      Then it is Bob's turn
      And it is day

  @cr:731.2
  Rule: Day and night go by the spells of the player whose turn it was

    Scenario: Bob's spell on Alice's turn does not keep the day
      Given it is day
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      And Alice has "Forest" in hand
      When Alice plays "Forest"
      And Bob casts and resolves "Shock" targeting Alice
      And the turn ends
      Then it is night

  @cr:731.2b
  Rule: Night ends after a turn whose player cast two spells

    Scenario: Two from Alice bring the day
      Given it is night
      And Alice has 2 "Memnite" in hand
      When Alice casts and resolves "Memnite"
      And Alice casts and resolves "Memnite"
      And the turn ends
      Then it is day

    Scenario: One from each player does not
      Given it is night
      And Alice has "Memnite" in hand
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Alice casts and resolves "Memnite"
      And Bob casts and resolves "Shock" targeting Alice
      And the turn ends
      Then it is Bob's turn
      And it is night

  @cr:731.2c
  Rule: Before the cycle starts, quiet turns change nothing

    Scenario: A Ruffian that arrives after a turn without spells finds no night
      When the turn ends
      And "Tavern Ruffian" enters under Bob's control
      Then it is day
      And "Tavern Ruffian" is 2/5

  @cr:731.1
  Rule: "If it's night" fails by day, and while it is neither

    Scenario: Moonrager's Slash is cheap only once night has come
      Given Alice has "Moonrager's Slash" in hand
      Then "Moonrager's Slash" would cost {2}{R}
      When Alice applies the effect "It becomes day."
      Then "Moonrager's Slash" would cost {2}{R}
      When Alice applies the effect "It becomes night."
      Then "Moonrager's Slash" would cost {R}
