Feature: Tireless Provisioner

  @ruling:tireless-provisioner:8db7f425 @cr:118.3
  Rule: One Food pays one cost

    Scenario: Food eaten for life is gone for Maraleaf Rider
      Given Alice controls "Tireless Provisioner" and "Maraleaf Rider"
      And Bob controls "Grizzly Bears"
      And Alice has "Forest" in hand
      And Alice has unlimited mana
      When Alice plays "Forest"
      And the stack resolves
      And Alice chooses the option "Food"
      And Alice activates the "Food" token
      Then Alice cannot activate "Maraleaf Rider"
      When the stack resolves
      Then Alice has 23 life
