Feature: Force of Will

  @ruling:force-of-will:ae84788e @cr:601.2f @cr:118.9c @cr:118.9d
  Rule: Taxes apply to the pitch cost, and mana value stays five

    Scenario: Sphere of Resistance charges one mana on top
      Given Bob controls "Sphere of Resistance"
      And Alice has "Unsummon" in hand
      And Alice's mana pool is {C}
      And Bob has "Shock" in hand
      And Alice has "Force of Will" in hand
      And Bob has unlimited mana
      When Bob casts "Shock" targeting Alice
      And Alice casts "Force of Will" using its alternative cost exiling "Unsummon" targeting "Shock"
      Then Alice's mana pool is empty
      And Alice has 19 life
      And "Force of Will" has mana value 5
