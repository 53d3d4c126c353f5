Feature: Venser, Shaper Savant

  @ruling:venser-shaper-savant:c80edc9b @cr:702.34a
  Rule: A flashback spell that it bounces is exiled

    Scenario: Think Twice from the graveyard is exiled
      Given Bob has "Think Twice" in graveyard
      And Bob has unlimited mana
      When Bob casts "Think Twice" using flashback
      And "Venser, Shaper Savant" enters under Alice's control
      And Alice targets "Think Twice"
      And the stack resolves
      Then "Think Twice" is in exile
      And Bob has no cards in hand

    Scenario: Think Twice from the hand goes back there
      Given Bob has "Think Twice" in hand
      And Bob has unlimited mana
      When Bob casts "Think Twice"
      And "Venser, Shaper Savant" enters under Alice's control
      And Alice targets "Think Twice"
      And the stack resolves
      Then "Think Twice" is in Bob's hand

  @ruling:venser-shaper-savant:ba5e354e @cr:707.10a
  Rule: A bounced copy of a spell ceases to exist

    Scenario: Only the original Shock deals damage
      Given Bob has "Shock" and "Twincast" in hand
      And Bob has unlimited mana
      When Bob casts "Shock" targeting Alice
      And Bob casts "Twincast" targeting "Shock"
      And the top of the stack resolves
      And Bob keeps the targets
      And "Venser, Shaper Savant" enters under Alice's control
      And Alice targets the copy of "Shock"
      And the stack resolves
      Then Alice has 18 life
      And Bob has no cards in hand

  @ruling:venser-shaper-savant:2d9bd23f @cr:701.6a
  Rule: Returning a spell is not countering it

    Scenario: Carnage Tyrant goes back to hand
      Given Alice has "Carnage Tyrant" in hand
      And Bob has "Venser, Shaper Savant" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Carnage Tyrant"
      Then "Carnage Tyrant" is on the stack
      When Bob casts and resolves "Venser, Shaper Savant"
      And Bob targets "Carnage Tyrant"
      Then "Carnage Tyrant" is in Alice's hand
      And "Carnage Tyrant" was not countered
      And "Carnage Tyrant" did not enter
