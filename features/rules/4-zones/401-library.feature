Feature: Library

  @cr:401.2
  Rule: A library's order holds unless an effect changes it

    Scenario: Milling takes cards strictly from the top
      Given the top of Bob's library is "Forest", "Island", "Mountain"
      When Alice applies the effect "Target player mills two cards." targeting Bob
      Then Bob has "Forest" and "Island" in graveyard
      And the top of Bob's library is "Mountain"

  @cr:401.4
  Rule: The owner orders cards put into a library together

    Scenario: Bob stacks his own lands after Plow Under
      Given Bob controls "Forest" and "Island"
      And Alice has "Plow Under" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Plow Under" targeting "Forest" and "Island"
      And Bob orders "Island" and "Forest" from the top
      Then the top of Bob's library is "Island" and "Forest"

  @cr:401.7
  Rule: A position deeper than the library means the bottom

    Scenario: Third from the top of one card is the bottom
      Given Bob controls "Grizzly Bears"
      And Bob's library is "Forest"
      When Alice applies the effect "Put target creature into its owner's library third from the top." targeting "Grizzly Bears"
      Then the bottom of Bob's library is "Grizzly Bears"
      And Bob has 2 cards in library
