Feature: Kogla, the Titan Ape

  @ruling:kogla-the-titan-ape:356e9d2c @cr:701.14b
  Rule: Without Kogla there is no fight

    Scenario: Bounced in response, it spares the Bears
      Given Bob controls "Grizzly Bears"
      And Alice has "Kogla, the Titan Ape" in hand
      And Bob has "Unsummon" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Kogla, the Titan Ape"
      And the top of the stack resolves
      And Alice targets "Grizzly Bears"
      And Bob casts and resolves "Unsummon" targeting "Kogla, the Titan Ape"
      Then Alice has "Kogla, the Titan Ape" in hand
      And "Grizzly Bears" is on the battlefield
      And "Kogla, the Titan Ape" has triggered 1 time

  @ruling:kogla-the-titan-ape:3979c1e2 @cr:608.2b
  Rule: No Human, no indestructible

    Scenario: The Warden is killed in response
      Given Alice controls "Kogla, the Titan Ape" and "Soul Warden"
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates "Kogla, the Titan Ape" targeting "Soul Warden"
      And Bob casts and resolves "Shock" targeting "Soul Warden"
      Then "Kogla, the Titan Ape" does not have indestructible
      And Alice has "Soul Warden" in graveyard
