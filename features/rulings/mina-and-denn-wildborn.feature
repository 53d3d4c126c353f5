Feature: Mina and Denn, Wildborn

  @ruling:mina-and-denn-wildborn:5527c1dc @cr:602.2b
  Rule: The land is returned before anyone can respond

    Scenario: Bob's Strip Mine finds the Forest gone
      Given Alice controls "Mina and Denn, Wildborn" and "Forest"
      And Bob controls "Strip Mine"
      And Alice has unlimited mana
      When Alice activates "Mina and Denn, Wildborn" targeting "Mina and Denn, Wildborn" returning "Forest"
      Then Bob cannot activate "Strip Mine" targeting "Forest"
      And "Forest" is in Alice's hand
      When the stack resolves
      Then "Mina and Denn, Wildborn" has trample
