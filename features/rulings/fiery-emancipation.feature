Feature: Fiery Emancipation

  @ruling:fiery-emancipation:4885ed56 @cr:702.19b @cr:510.1c
  Rule: Trample is assigned before tripling

    Scenario: A Dreadmaw past Bears deals twelve
      Given Alice controls "Fiery Emancipation" and "Colossal Dreadmaw"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Colossal Dreadmaw"
      And Bob blocks "Colossal Dreadmaw" with "Grizzly Bears"
      And combat damage is dealt
      And Alice assigns 2 damage to "Grizzly Bears" and 4 damage to Bob
      Then Bob has 8 life

  @ruling:fiery-emancipation:3617f717 @cr:601.2d
  Rule: Damage is divided before tripling

    Scenario: Arc Lightning deals six and three
      Given Alice controls "Fiery Emancipation"
      And Bob controls "Hill Giant"
      And Alice has "Arc Lightning" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Arc Lightning" dividing 2 to Bob and 1 to "Hill Giant"
      Then Bob has 14 life
      And Bob has "Hill Giant" in graveyard

  @ruling:fiery-emancipation:32d9e89e @cr:616.1
  Rule: The victim orders tripling and prevention

    Scenario: Preventing first stops it all
      Given Alice controls "Fiery Emancipation"
      And Bob has "Healing Salve" in hand
      And Alice has "Lightning Bolt" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts and resolves "Healing Salve" choosing mode 2 targeting Bob
      And Alice casts and resolves "Lightning Bolt" targeting Bob
      And Bob applies "Healing Salve" first
      Then Bob has 20 life

    Scenario: Tripling first lets six through
      Given Alice controls "Fiery Emancipation"
      And Bob has "Healing Salve" in hand
      And Alice has "Lightning Bolt" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts and resolves "Healing Salve" choosing mode 2 targeting Bob
      And Alice casts and resolves "Lightning Bolt" targeting Bob
      And Bob applies "Fiery Emancipation" first
      Then Bob has 14 life
