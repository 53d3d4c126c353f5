Feature: Sakashima the Impostor

  @ruling:sakashima-the-impostor:ecbf8959 @cr:614.12a @cr:707.9a
  Rule: The return ability comes only with a copy, and it cannot copy itself

    Scenario: Copying nothing, it has no way home
      Given Bob controls "Grizzly Bears"
      And Alice has "Sakashima the Impostor" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sakashima the Impostor"
      And Alice copies nothing
      Then "Sakashima the Impostor" is 3/1
      And Alice cannot activate "Sakashima the Impostor"

    Scenario: Only the Bears can be copied, and then it can return
      Given Bob controls "Grizzly Bears"
      And Alice has "Sakashima the Impostor" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sakashima the Impostor"
      Then Alice cannot copy "Sakashima the Impostor"
      When Alice copies "Grizzly Bears"
      And Alice activates and resolves "Sakashima the Impostor"
      And the game moves to the end step
      And the stack resolves
      Then "Sakashima the Impostor" is in Alice's hand

  @ruling:sakashima-the-impostor:069196a2 @cr:603.7c
  Rule: It goes back to hand only from the battlefield

    Scenario: Killed after the activation, it stays in the graveyard
      Given Bob controls "Grizzly Bears"
      And Alice has "Sakashima the Impostor" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sakashima the Impostor"
      And Alice copies "Grizzly Bears"
      And Alice activates and resolves "Sakashima the Impostor"
      And Bob applies the effect "Destroy target creature." targeting "Sakashima the Impostor"
      And the turn ends
      Then "Sakashima the Impostor" is in Alice's graveyard
