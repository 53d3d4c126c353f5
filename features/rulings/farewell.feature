Feature: Farewell

  @ruling:farewell:780c3e05 @cr:608.2c
  Rule: The modes happen in printed order

    Scenario: A creature freed by the enchantment mode has missed the creature mode
      Given Bob controls "Grizzly Bears"
      And Alice has "Banishing Light" and "Farewell" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Banishing Light"
      And Alice casts and resolves "Farewell" choosing modes 2 and 3
      Then "Banishing Light" is in exile
      And "Grizzly Bears" is on the battlefield
