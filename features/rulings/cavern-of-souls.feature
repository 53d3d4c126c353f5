Feature: Cavern of Souls

  @ruling:cavern-of-souls:5b47ed27 @cr:106.6
  Rule: Its mana protects the spell whichever part of the cost it pays

    Scenario: Spent on the tax for a free-of-charge Memnite
      Given Alice controls "Cavern of Souls" with the type Construct chosen
      And Bob controls "Sphere of Resistance"
      And Bob has unlimited mana
      And Alice has "Memnite" in hand
      And Bob has "Counterspell" in hand
      When Alice taps "Cavern of Souls" for {G}
      And Alice casts "Memnite"
      And Bob casts and resolves "Counterspell" targeting "Memnite"
      Then "Memnite" is on the battlefield
