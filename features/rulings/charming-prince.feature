Feature: Charming Prince

  @ruling:charming-prince:ac0c9ec8 @cr:108.3
  Rule: It can take back a creature you own

    Scenario: Stolen Bears return to Alice
      Given Bob controls "Grizzly Bears" owned by Alice
      And Alice has "Charming Prince" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Charming Prince"
      And Alice chooses mode 3
      And the game moves to the end step
      And the stack resolves
      Then Alice controls "Grizzly Bears"

  @ruling:charming-prince:db3b8005 @cr:400.7 @cr:704.5m
  Rule: The creature comes back new

    Scenario: It loses its counter and Aura
      Given Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice controls "Holy Strength" attached to "Grizzly Bears"
      And Alice has "Charming Prince" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Charming Prince"
      And Alice chooses mode 3
      And the game moves to the end step
      And the stack resolves
      Then "Grizzly Bears" is 2/2 and on the battlefield
      And Alice has "Holy Strength" in graveyard
