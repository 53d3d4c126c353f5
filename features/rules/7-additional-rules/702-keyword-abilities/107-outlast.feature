Feature: Outlast

  @cr:702.107a
  Rule: It taps for a +1/+1 counter, at sorcery speed

    Scenario: The Ancestor grows in the main phase
      Given Alice controls "Disowned Ancestor"
      And Alice has unlimited mana
      When Alice activates and resolves "Disowned Ancestor"
      Then "Disowned Ancestor" is tapped and 1/5

    Scenario: It can't do so in the end step
      Given Alice controls "Disowned Ancestor"
      And Alice has unlimited mana
      Then Alice can activate "Disowned Ancestor"
      When the game moves to the end step
      Then Alice cannot activate "Disowned Ancestor"
