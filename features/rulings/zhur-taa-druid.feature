Feature: Zhur-Taa Druid

  @ruling:zhur-taa-druid:97637ae3 @cr:605.5a
  Rule: The damage trigger uses the stack

    Scenario: The mana comes first
      Given Alice controls "Zhur-Taa Druid"
      When Alice taps "Zhur-Taa Druid" for mana
      Then Alice's mana pool is {G}
      And Bob has 20 life
      And the stack has 1 object
      When the stack resolves
      Then Bob has 19 life

  @ruling:zhur-taa-druid:8307314f @cr:106.12
  Rule: Any tap for mana triggers it and no other tap does

    Scenario: Attacking does nothing and a granted ability works
      Given Alice controls "Zhur-Taa Druid" and "Cryptolith Rite"
      When Alice attacks Bob with "Zhur-Taa Druid"
      Then "Zhur-Taa Druid" has not triggered
      When Alice applies the effect "Untap target creature." targeting "Zhur-Taa Druid"
      And Alice taps "Zhur-Taa Druid" for {U}
      And the stack resolves
      Then Bob has 19 life

  @ruling:zhur-taa-druid:7814d1e3 @cr:603.3
  Rule: Tapped while paying, it pings before the spell resolves

    Scenario: Bob is hit with the Elves on the stack
      Given Alice controls "Zhur-Taa Druid"
      And Alice has "Llanowar Elves" in hand
      When Alice casts "Llanowar Elves" tapping "Zhur-Taa Druid" for {G} while paying
      And the top of the stack resolves
      Then Bob has 19 life
      And "Llanowar Elves" is on the stack
