Feature: Activate, cast and play

  @cr:701.2a
  Rule: Only the controller activates an ability, paying as it goes on the stack

    Scenario: The Pyromancer is tapped before its damage is dealt
      Given Alice controls "Prodigal Pyromancer"
      Then Bob cannot activate "Prodigal Pyromancer" targeting Alice
      When Alice activates "Prodigal Pyromancer" targeting Bob
      Then "Prodigal Pyromancer" is tapped
      And the stack has 1 object
      And Bob has 20 life

  @cr:701.5a @cr:701.5b
  Rule: Casting a card pays for it and makes it a spell

    Scenario: The Bears go from hand to the stack
      Given Alice has "Grizzly Bears" in hand
      And Alice controls 2 "Forest"
      When Alice casts "Grizzly Bears"
      Then "Grizzly Bears" is a creature spell and on the stack
      And Alice controls 2 tapped lands

  @cr:701.18a
  Rule: Putting a land onto the battlefield is not playing it

    Scenario: Alice still has her one land play afterwards
      Given Alice has "Forest", "Island" and "Plains" in hand
      When Alice applies the effect "Put a land card from your hand onto the battlefield."
      And Alice chooses "Forest"
      And Alice plays "Island"
      Then Alice controls 2 lands
      And the stack is empty
      And Alice cannot play "Plains"

  @cr:701.18b
  Rule: Permission to play a card covers lands and spells

    Scenario: Both exiled cards are played
      Given the top of Alice's library is "Forest", "Llanowar Elves"
      When Alice applies the effect "Exile the top two cards of your library. You may play those cards this turn."
      And Alice plays "Forest"
      And Alice casts and resolves "Llanowar Elves"
      Then Alice controls "Forest" and "Llanowar Elves"
