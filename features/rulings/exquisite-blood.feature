Feature: Exquisite Blood

  @ruling:exquisite-blood:044fa84d @cr:119.4 @cr:120.3a
  Rule: Damage and paid life are both life lost

    Scenario: A Bolt gains three
      Given Alice controls "Exquisite Blood"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting Bob
      Then Alice has 23 life

    Scenario: Paying for Greed gains two
      Given Alice controls "Exquisite Blood"
      And Bob controls "Greed"
      And Bob has unlimited mana
      When Bob activates and resolves "Greed"
      Then Alice has 22 life

  @ruling:exquisite-blood:f699ab3d @cr:704.5a @cr:704.3
  Rule: It cannot rescue you from simultaneous lethal loss

    Scenario: Flame Rift at four life loses the game
      Given Alice controls "Exquisite Blood"
      And Alice has 4 life
      And Alice has "Flame Rift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Flame Rift"
      Then Alice has lost the game

    Scenario: At five life the gain arrives
      Given Alice controls "Exquisite Blood"
      And Alice has 5 life
      And Alice has "Flame Rift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Flame Rift"
      Then Alice has 5 life
      And Bob has 16 life
