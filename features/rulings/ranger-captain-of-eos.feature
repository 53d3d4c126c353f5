Feature: Ranger-Captain of Eos

  @ruling:ranger-captain-of-eos:7a87d51d @cr:601.3
  Rule: Spells already cast are unaffected

    Scenario: A Shock in response resolves and a later Bolt is barred
      Given Alice controls "Ranger-Captain of Eos"
      And Bob has "Shock" and "Lightning Bolt" in hand
      And Bob has unlimited mana
      When Alice activates "Ranger-Captain of Eos"
      And Bob casts "Shock" targeting Alice
      And the stack resolves
      Then Alice has 18 life
      And Bob cannot cast "Lightning Bolt" targeting Alice
