Feature: Vanquisher's Banner

  @ruling:vanquishers-banner:96fea852 @cr:614.12a
  Rule: The bonus applies from the moment it enters

    Scenario: Bears grow with nothing on the stack
      Given Alice controls "Grizzly Bears"
      And Alice has "Vanquisher's Banner" in hand
      And Alice has unlimited mana
      When Alice casts "Vanquisher's Banner"
      And the top of the stack resolves
      And Alice chooses the type Bear
      Then "Grizzly Bears" is 3/3
      And the stack is empty

  @ruling:vanquishers-banner:5b1b6d84 @cr:113.7a
  Rule: The draw does not depend on the spell resolving

    Scenario: Countered Bears still draw
      Given Alice controls "Vanquisher's Banner" with the type Bear chosen
      And Alice has "Grizzly Bears" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grizzly Bears"
      And Bob casts and resolves "Counterspell" targeting "Grizzly Bears"
      Then "Grizzly Bears" is in Alice's graveyard
      And Alice has 1 card in hand

  @ruling:vanquishers-banner:14f6c2a7 @cr:205.3m
  Rule: Only a real creature type may be named

    Scenario: Treasure is refused and Fungus accepted
      Given Alice has "Vanquisher's Banner" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Vanquisher's Banner"
      Then Alice cannot choose the type Treasure
      And Alice can choose the type Fungus

  @ruling:vanquishers-banner:f8d1830a @cr:120.6
  Rule: Losing the Banner can make old damage lethal

    Scenario: Shocked Bears die with it
      Given Alice controls "Vanquisher's Banner" with the type Bear chosen
      And Alice controls "Grizzly Bears"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
      When Alice applies the effect "Destroy target permanent." targeting "Vanquisher's Banner"
      Then "Grizzly Bears" is in Alice's graveyard
