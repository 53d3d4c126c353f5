Feature: Gisela, Blade of Goldnight

  @ruling:gisela-blade-of-goldnight:ab7a2698
  Rule: Opponents' own sources are doubled too

    Scenario: Bob's Shock at himself deals four
      Given Alice controls "Gisela, Blade of Goldnight"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Shock" targeting Bob
      Then Bob has 16 life

  @ruling:gisela-blade-of-goldnight:5ee12df5 @cr:616.1
  Rule: The victim orders the effects

    Scenario: Preventing first stops it all
      Given Alice controls "Gisela, Blade of Goldnight"
      And Bob has "Healing Salve" in hand
      And Alice has "Lightning Bolt" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts and resolves "Healing Salve" choosing mode 2 targeting Bob
      And Alice casts and resolves "Lightning Bolt" targeting Bob
      And Bob applies "Healing Salve" first
      Then Bob has 20 life

    Scenario: Doubling first lets three through
      Given Alice controls "Gisela, Blade of Goldnight"
      And Bob has "Healing Salve" in hand
      And Alice has "Lightning Bolt" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts and resolves "Healing Salve" choosing mode 2 targeting Bob
      And Alice casts and resolves "Lightning Bolt" targeting Bob
      And Bob applies "Gisela, Blade of Goldnight" first
      Then Bob has 17 life
