Feature: Conjurer's Closet

  @ruling:conjurers-closet:6969019d @cr:514.2
  Rule: A creature borrowed for the turn is still yours in the end step

    Scenario: The threatened Bears can be blinked
      Given Alice controls "Conjurer's Closet"
      And Bob controls "Grizzly Bears"
      And Alice has "Act of Treason" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Act of Treason" targeting "Grizzly Bears"
      And the game moves to the end step
      And the stack resolves
      And Alice chooses yes
      Then "Grizzly Bears" was exiled
      And Alice controls "Grizzly Bears"

  @ruling:conjurers-closet:edd106ba @cr:400.7 @cr:110.2a
  Rule: What returns under your control stays yours

    Scenario: The borrowed Bears are kept next turn
      Given Alice controls "Conjurer's Closet"
      And Bob controls "Grizzly Bears"
      And Alice has "Act of Treason" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Act of Treason" targeting "Grizzly Bears"
      And the game moves to the end step
      And the stack resolves
      And Alice chooses yes
      And the turn ends
      Then Alice controls "Grizzly Bears"
