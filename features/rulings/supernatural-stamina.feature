Feature: Supernatural Stamina

  @ruling:supernatural-stamina:da83696b @cr:400.7
  Rule: The creature comes back once, as a new object without the ability

    Scenario: The second death is final
      Given Alice controls "Grizzly Bears"
      And Alice has "Supernatural Stamina" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Supernatural Stamina" targeting "Grizzly Bears"
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is on the battlefield, tapped and 2/2
      When Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is in Alice's graveyard
