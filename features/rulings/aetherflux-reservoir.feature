Feature: Aetherflux Reservoir

  @ruling:aetherflux-reservoir:fc5e8dee
  Rule: The triggering spell is counted with the earlier ones

    Scenario: Two spells gain one and then two
      Given Alice controls "Aetherflux Reservoir"
      And Alice has "Grizzly Bears" and "Hill Giant" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      Then Alice has 21 life
      When Alice casts and resolves "Hill Giant"
      Then Alice has 23 life

  @ruling:aetherflux-reservoir:f267cce9
  Rule: Countered spells and those before the Reservoir count

    Scenario: The third spell of the turn gains three
      Given Alice has "Grizzly Bears", "Aetherflux Reservoir" and "Hill Giant" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grizzly Bears"
      And Bob casts and resolves "Counterspell" targeting "Grizzly Bears"
      And Alice casts and resolves "Aetherflux Reservoir"
      And Alice casts and resolves "Hill Giant"
      Then Alice has 23 life

  @ruling:aetherflux-reservoir:2f6d913a @cr:608.2h
  Rule: Spells are counted on resolution

    Scenario: Responding to the trigger gains four in all
      Given Alice controls "Aetherflux Reservoir"
      And Alice has "Grizzly Bears" and "Shock" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And Alice casts and resolves "Shock" targeting Bob
      Then Alice has 24 life

  @ruling:aetherflux-reservoir:6c437647 @cr:113.6
  Rule: It does not see itself being cast

    Scenario: Only the next spell gains life
      Given Alice has "Aetherflux Reservoir" and "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Aetherflux Reservoir"
      Then Alice has 20 life
      When Alice casts and resolves "Grizzly Bears"
      Then Alice has 22 life
