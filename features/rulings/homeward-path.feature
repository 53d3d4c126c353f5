Feature: Homeward Path

  @ruling:homeward-path:be245bd7 @cr:108.3
  Rule: Cards go back to their owners

    Scenario: Mind Control is overridden
      Given Alice controls "Homeward Path"
      And Alice controls "Grizzly Bears"
      And Bob controls "Mind Control" attached to "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Homeward Path"
      Then Alice controls "Grizzly Bears"

  @ruling:homeward-path:4e08f86a @cr:111.2
  Rule: A token's owner is the player who created it

    Scenario: The Beast from Alice's Beast Within is Bob's
      Given Alice controls "Homeward Path"
      And Bob controls "Forest"
      And Alice has "Beast Within" and "Act of Treason" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Beast Within" targeting "Forest"
      And Alice casts and resolves "Act of Treason" targeting the "Beast" token
      And Alice activates and resolves "Homeward Path"
      Then Bob controls 1 Beast token
