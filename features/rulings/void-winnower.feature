Feature: Void Winnower

  @ruling:void-winnower:ef5e09e4 @cr:202.3e
  Rule: On the battlefield X counts as zero

    Scenario: Mistcutter Hydra can block and Endless One cannot, whatever X was
      Given it is Bob's turn
      And Alice controls "Grizzly Bears"
      And Bob has "Mistcutter Hydra" and "Endless One" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Mistcutter Hydra" with X=1
      And Bob casts and resolves "Endless One" with X=3
      And "Void Winnower" enters under Alice's control
      And the game moves to Alice's main phase
      And Alice attacks Bob with "Grizzly Bears"
      Then Bob can block "Grizzly Bears" with "Mistcutter Hydra"
      And Bob cannot block "Grizzly Bears" with "Endless One"

  @ruling:void-winnower:93236fb7 @cr:202.3
  Rule: Cost changes do not alter which spells are even

    Scenario: A taxed one-drop can be cast and a taxed two-drop cannot
      Given Bob controls "Void Winnower" and "Sphere of Resistance"
      And Alice has "Shock" and "Grizzly Bears" in hand
      And Alice has unlimited mana
      Then "Shock" would cost {1}{R}
      And Alice can cast "Shock" targeting Bob
      And Alice cannot cast "Grizzly Bears"

    Scenario: A discounted three can be cast and a discounted two cannot
      Given Bob controls "Void Winnower"
      And Alice controls "Goblin Electromancer"
      And Alice has "Divination" and "Revitalize" in hand
      And Alice has unlimited mana
      Then "Divination" would cost {1}{U}
      And Alice can cast "Divination"
      And Alice cannot cast "Revitalize"
