Feature: Fiery Confluence

  @ruling:fiery-confluence:b6b5c904 @cr:700.2d
  Rule: A repeated mode is separate damage

    Scenario: Guardian Seraph prevents one of each
      Given Bob controls "Guardian Seraph"
      And Alice has "Fiery Confluence" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fiery Confluence" choosing modes 2, 2 and 2
      Then Bob has 17 life

  @ruling:fiery-confluence:25ea3f59 @cr:700.2d
  Rule: A repeated mode may take different targets

    Scenario: Two artifacts are destroyed
      Given Bob controls "Sol Ring" and "Bonesplitter"
      And Alice has "Fiery Confluence" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fiery Confluence" choosing modes 2, 3 and 3 targeting "Sol Ring" and "Bonesplitter"
      Then Bob controls no artifacts
      And Bob has 18 life

  @ruling:fiery-confluence:e3822721 @cr:704.4
  Rule: Nothing happens between the modes

    Scenario: Spirits from a dead Traveler miss the later damage
      Given Bob controls "Doomed Traveler"
      And Alice has "Fiery Confluence" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fiery Confluence" choosing modes 1, 1 and 1
      Then Bob controls 1 Spirit token

  @ruling:fiery-confluence:b3af3be0 @cr:700.2g
  Rule: A copy has the same modes

    Scenario: Twincast makes it twelve
      Given Alice has "Fiery Confluence" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Fiery Confluence" choosing modes 2, 2 and 2
      And Alice casts and resolves "Twincast" targeting "Fiery Confluence"
      Then Bob has 8 life

  @ruling:fiery-confluence:8e1f3843 @cr:608.2b
  Rule: Losing its only target stops every mode

    Scenario: No damage is dealt
      Given Bob controls "Sol Ring"
      And Alice has "Fiery Confluence" in hand
      And Bob has "Boomerang" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Fiery Confluence" choosing modes 2, 2 and 3 targeting "Sol Ring"
      And Bob casts and resolves "Boomerang" targeting "Sol Ring"
      Then Alice has "Fiery Confluence" in graveyard
      And Bob has 20 life

  @ruling:fiery-confluence:1a4b2ef8 @cr:608.2c @cr:700.2d
  Rule: Modes go in printed order, and repeats in the order announced

    Scenario: Urza's Armor softens both hits before it is destroyed
      Given Bob controls "Urza's Armor"
      And Alice has "Fiery Confluence" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fiery Confluence" choosing modes 3, 2 and 2 targeting "Urza's Armor"
      Then Bob has 18 life
      And "Urza's Armor" was destroyed

    Scenario: Naming the Hammer first lets its bearer be destroyed
      Given Bob controls "Ornithopter"
      And Bob controls "Hammer of Nazahn" attached to "Ornithopter"
      And Alice has "Fiery Confluence" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fiery Confluence" choosing modes 2, 3 and 3 targeting "Hammer of Nazahn" and "Ornithopter"
      Then Bob controls no artifacts

    Scenario: Naming the bearer first spares it
      Given Bob controls "Ornithopter"
      And Bob controls "Hammer of Nazahn" attached to "Ornithopter"
      And Alice has "Fiery Confluence" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fiery Confluence" choosing modes 2, 3 and 3 targeting "Ornithopter" and "Hammer of Nazahn"
      Then "Ornithopter" is on the battlefield
      And "Hammer of Nazahn" was destroyed

  @ruling:fiery-confluence:68f3a79b @cr:700.2a
  Rule: The modes are fixed on casting

    Scenario: An artifact that arrives in response cannot be swapped in
      Given Alice has "Fiery Confluence" in hand
      And Alice has unlimited mana
      When Alice casts "Fiery Confluence" choosing modes 2, 2 and 2
      And "Sol Ring" enters under Bob's control
      And the stack resolves
      Then Alice has no choice to make
      And Bob has 14 life
      And "Sol Ring" is on the battlefield
