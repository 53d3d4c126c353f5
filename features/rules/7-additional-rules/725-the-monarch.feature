Feature: The monarch

  @cr:725.1
  Rule: Nobody is the monarch until an effect says so

    Scenario: Alice draws nothing at her end step before she is crowned
      When the game moves to the end step
      Then the stack is empty
      And Alice is not the monarch
      When Alice applies the effect "You become the monarch."
      Then Alice is the monarch

  @cr:725.2
  Rule: The monarch draws at their own end step, and loses the crown to combat damage

    Scenario: The draw is a trigger in Alice's end step and not in Bob's
      Given Alice is the monarch
      When the game moves to the end step
      Then the stack has 1 object
      And Alice has no cards in hand
      When the game moves to Bob's end step
      Then Alice has 1 card in hand
      And the stack is empty

    Scenario: The Bears take the crown once the trigger resolves
      Given Bob is the monarch
      And Alice controls "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And combat damage is dealt
      Then Bob is the monarch
      When the stack resolves
      Then Alice is the monarch

    Scenario: A ping does not
      Given Bob is the monarch
      And Alice controls "Prodigal Pyromancer"
      When Alice activates and resolves "Prodigal Pyromancer" targeting Bob
      Then Bob has 19 life
      And Bob is the monarch

  @cr:725.3
  Rule: There is one monarch at a time

    Scenario: Crowning Alice deposes Bob
      Given Bob is the monarch
      When Alice applies the effect "You become the monarch."
      Then Alice is the monarch
      And Bob is not the monarch

  @cr:725.4
  Rule: A departing monarch's crown goes to the active player, or else the next

    Scenario: Bob leaves in Alice's turn
      Given the players are Alice, Bob and Carol
      And Bob is the monarch
      When Bob concedes
      Then Alice is the monarch

    Scenario: Alice leaves in her own turn
      Given the players are Alice, Bob and Carol
      And Alice is the monarch
      When Alice concedes
      Then Bob is the monarch

  @cr:725.5
  Rule: An effect that depends on the monarch waits for there to be one

    @pending
    Scenario: Fealty to the Realm moves the Bears only once Alice is crowned
      Given Bob controls "Grizzly Bears"
      And Alice has "Fealty to the Realm" in hand
      And Alice has unlimited mana
      When Alice casts "Fealty to the Realm" targeting "Grizzly Bears"
      And the top of the stack resolves
      Then "Grizzly Bears" is controlled by Bob
      When the stack resolves
      Then "Grizzly Bears" is controlled by Alice
