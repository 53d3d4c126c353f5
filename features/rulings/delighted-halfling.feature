Feature: Delighted Halfling

  @ruling:delighted-halfling:22b469aa @cr:106.6
  Rule: Its mana protects the spell even when it pays only a tax

    Scenario: Isamaru resolves through Counterspell
      Given Alice controls "Delighted Halfling"
      And Bob controls "Sphere of Resistance"
      And Alice's mana pool is {W}
      And Alice has "Isamaru, Hound of Konda" in hand
      And Bob has "Counterspell" in hand
      And Bob has unlimited mana
      When Alice taps "Delighted Halfling" for {G}
      And Alice casts "Isamaru, Hound of Konda"
      And Bob casts and resolves "Counterspell" targeting "Isamaru, Hound of Konda"
      Then "Isamaru, Hound of Konda" is on the battlefield

  @ruling:delighted-halfling:90cd1c67 @cr:707.10
  Rule: A copy of the protected spell can be countered

    Scenario: Counterspell stops the copy of Isamaru but not the card
      Given Alice controls "Delighted Halfling" and "Lithoform Engine"
      And Alice has "Isamaru, Hound of Konda" in hand
      And Bob has 2 "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice taps "Delighted Halfling" for {W}
      And Alice casts "Isamaru, Hound of Konda"
      And Alice activates the "{4}, {T}" ability of "Lithoform Engine" targeting "Isamaru, Hound of Konda"
      And the top of the stack resolves
      And Bob casts "Counterspell" targeting the copy of "Isamaru, Hound of Konda"
      And the top of the stack resolves
      Then the stack is "Isamaru, Hound of Konda"
      When Bob casts and resolves "Counterspell" targeting "Isamaru, Hound of Konda"
      Then "Isamaru, Hound of Konda" is on the battlefield
      And Alice controls no tokens
