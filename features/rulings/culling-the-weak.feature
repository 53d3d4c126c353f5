Feature: Culling the Weak

  @ruling:culling-the-weak:da2734e1 @cr:118.8 @cr:601.2h
  Rule: One creature is sacrificed on casting

    Scenario: One of two Bears goes, for four mana
      Given Alice controls 2 "Grizzly Bears"
      And Alice has "Culling the Weak" in hand
      And Alice has unlimited mana
      When Alice casts "Culling the Weak"
      Then Alice controls 1 creature
      When the stack resolves
      Then Alice's mana pool is {B}{B}{B}{B}
