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
