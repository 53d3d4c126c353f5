Feature: Warp

  @cr:702.185a
  Rule: A warped permanent is exiled in the end step and can be cast on a later turn

    Scenario: The Colossus visits for three mana and returns for nine
      Given Alice has "Bygone Colossus" in hand
      And Alice has unlimited mana
      Then "Bygone Colossus" would cost {3} using warp
      When Alice casts and resolves "Bygone Colossus" using warp
      And the game moves to the end step
      And the stack resolves
      Then "Bygone Colossus" is in exile
      When the game moves to Alice's next main phase
      Then "Bygone Colossus" would cost {9}
      And Alice cannot cast "Bygone Colossus" using warp
      When Alice casts and resolves "Bygone Colossus"
      And the turn ends
      Then "Bygone Colossus" is on the battlefield
