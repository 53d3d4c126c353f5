Feature: Dockside Extortionist

  @ruling:dockside-extortionist:85722ffd
  Rule: An artifact enchantment counts once

    Scenario: Bident of Thassa gives one Treasure
      Given Bob controls "Bident of Thassa"
      And Alice has "Dockside Extortionist" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Dockside Extortionist"
      Then Alice controls 1 Treasure token
