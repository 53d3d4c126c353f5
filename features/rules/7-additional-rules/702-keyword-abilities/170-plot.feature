Feature: Plot

  @cr:702.170a @cr:702.170b @cr:702.170d
  Rule: The card is exiled for its plot cost and cast free on a later turn, as a sorcery

    Scenario: The Djinn waits for Alice's next main phase
      Given Alice has "Djinn of Fool's Fall" in hand
      And Alice's mana pool is {U}{U}{U}{U}
      When Alice plots "Djinn of Fool's Fall"
      Then "Djinn of Fool's Fall" is in exile
      And the stack is empty
      And Alice cannot cast "Djinn of Fool's Fall"
      When the game moves to Alice's next upkeep
      Then Alice cannot cast "Djinn of Fool's Fall"
      When the game moves to the main phase
      And Alice casts and resolves "Djinn of Fool's Fall"
      Then "Djinn of Fool's Fall" is on the battlefield

    Scenario: Plotting needs a main phase
      Given Alice has "Djinn of Fool's Fall" in hand
      And Alice has unlimited mana
      Then Alice can plot "Djinn of Fool's Fall"
      When the game moves to the end step
      Then Alice cannot plot "Djinn of Fool's Fall"

  @cr:702.170d
  Rule: Only the owner of a plotted card may cast it

    Scenario: Bob cannot cast the Djinn in his own main phase
      Given Alice has "Djinn of Fool's Fall" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice plots "Djinn of Fool's Fall"
      And the game moves to Bob's main phase
      Then Bob cannot cast "Djinn of Fool's Fall" because of rule 601.3
      And Bob can look at "Djinn of Fool's Fall"
