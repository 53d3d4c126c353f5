Feature: Court of Grace

  @ruling:court-of-grace:edf038df @cr:725.3
  Rule: There is only ever one monarch

    Scenario: Alice takes the crown from Bob
      Given Bob is the monarch
      And Alice has "Court of Grace" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Court of Grace"
      Then Alice is the monarch
      And Bob is not the monarch

  @ruling:court-of-grace:2f1b415e @cr:725.2
  Rule: The monarch draws at end step and loses the crown to combat damage

    Scenario: Alice draws and then Bob's Bears take it
      Given Bob controls "Grizzly Bears"
      And Alice has "Court of Grace" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Court of Grace"
      And the game moves to the end step
      And the stack resolves
      Then Alice has 1 card in hand
      When the turn ends
      And Bob attacks Alice with "Grizzly Bears"
      And combat ends
      Then Bob is the monarch

  @ruling:court-of-grace:eae4f34e @cr:113.7a
  Rule: A draw already triggered stays with the old monarch

    Scenario: Bob seizes the crown in response
      Given Alice has "Court of Grace" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Court of Grace"
      And the game moves to the end step
      And Bob applies the effect "You become the monarch."
      And the stack resolves
      Then Alice has 1 card in hand
      And Bob has no cards in hand
      And Bob is the monarch

  @ruling:court-of-grace:10a3ba4a @cr:725.4
  Rule: If the monarch leaves on their own turn, the next player inherits

    Scenario: Alice concedes and Bob is crowned
      Given the players are Alice, Bob and Carol
      And Alice has "Court of Grace" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Court of Grace"
      And Alice concedes
      Then Bob is the monarch

  @ruling:court-of-grace:fd23d60d @cr:725.4
  Rule: A monarch killed in combat hands the crown to the active player, with no trigger resolving

    Scenario: Carol is the monarch at once
      Given the players are Alice, Bob and Carol
      And it is Carol's turn
      And Alice has 2 life
      And Carol controls "Grizzly Bears"
      When "Court of Grace" enters under Alice's control
      And the stack resolves
      And Carol attacks Alice with "Grizzly Bears"
      And combat damage is dealt
      Then Alice has lost the game
      And the stack is empty
      And Carol is the monarch
