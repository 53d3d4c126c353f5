Feature: Inkshield

  @ruling:inkshield:20b7e407 @cr:616.1
  Rule: The player picks which prevention applies

    Scenario: Inkshield ahead of Fog makes Inklings
      Given Alice controls "Hill Giant"
      And Bob has "Fog" and "Inkshield" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Hill Giant"
      And Bob casts and resolves "Fog"
      And Bob casts and resolves "Inkshield"
      And combat damage is dealt
      And Bob applies "Inkshield" first
      Then Bob controls 3 Inkling tokens

    Scenario: Fog ahead of Inkshield makes none
      Given Alice controls "Hill Giant"
      And Bob has "Fog" and "Inkshield" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Hill Giant"
      And Bob casts and resolves "Fog"
      And Bob casts and resolves "Inkshield"
      And combat damage is dealt
      And Bob applies "Fog" first
      Then Bob has 20 life
      And Bob controls no tokens
