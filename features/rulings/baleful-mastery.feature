Feature: Baleful Mastery

  @ruling:baleful-mastery:dda3bcf9 @cr:118.9c
  Rule: The cheap cost leaves mana value alone

    Scenario: It is four on the stack
      Given Bob controls "Grizzly Bears"
      And Alice has "Baleful Mastery" in hand
      And Alice has unlimited mana
      When Alice casts "Baleful Mastery" using its alternative cost targeting "Grizzly Bears"
      Then "Baleful Mastery" has mana value 4
      And "Baleful Mastery" is on the stack

  @ruling:baleful-mastery:1f531dc0 @cr:118.9d
  Rule: A taxed alternative cost still counts as paid

    Scenario: Bob draws after Alice pays three
      Given Bob controls "Grizzly Bears" and "Sphere of Resistance"
      And Alice's mana pool is {B}{B}{B}
      And Alice has "Baleful Mastery" in hand
      When Alice casts and resolves "Baleful Mastery" using its alternative cost targeting "Grizzly Bears"
      Then Alice's mana pool is empty
      And Bob has 1 card in hand

  @ruling:baleful-mastery:b3e48156 @cr:707.10
  Rule: A copy remembers the alternative cost

    Scenario: Bob draws twice
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Baleful Mastery" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Baleful Mastery" using its alternative cost targeting "Grizzly Bears"
      And Alice casts and resolves "Twincast" targeting "Baleful Mastery"
      And Alice changes the target to "Hill Giant"
      Then Bob has 2 cards in hand

  @ruling:baleful-mastery:fdde2e24 @cr:608.2d
  Rule: The caster picks the opponent on resolution

    Scenario: Carol gets the card
      Given the players are Alice, Bob and Carol
      And Bob controls "Grizzly Bears"
      And Alice has "Baleful Mastery" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Baleful Mastery" using its alternative cost targeting "Grizzly Bears"
      And Alice chooses Carol
      Then Carol has 1 card in hand
      And Bob has no cards in hand

  @ruling:baleful-mastery:eab53307 @cr:118.9a
  Rule: Its cheap cost cannot be combined with another alternative cost

    Scenario: Cast free through Etali, it gives no card
      Given Alice controls "Etali, Primal Storm"
      And the top of Alice's library is "Baleful Mastery"
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice attacks Bob with "Etali"
      And the top of the stack resolves
      Then Alice cannot cast "Baleful Mastery" using its alternative cost
      When Alice casts "Baleful Mastery" targeting "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is in exile
      And Bob has no cards in hand
