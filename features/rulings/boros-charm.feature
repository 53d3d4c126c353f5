Feature: Boros Charm

  @ruling:boros-charm:be622877 @cr:611.2c
  Rule: Later arrivals are not indestructible

    Scenario: Only the Bears are covered
      Given Alice controls "Grizzly Bears"
      And Alice has "Boros Charm" and "Hill Giant" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Boros Charm" choosing mode 2
      And Alice casts and resolves "Hill Giant"
      Then "Grizzly Bears" has indestructible
      And "Hill Giant" does not have indestructible

  @ruling:boros-charm:9d497565 @cr:704.5i @cr:120.3c
  Rule: An indestructible planeswalker still runs out of loyalty

    Scenario: A Bolt finishes Jace
      Given Alice controls "Jace Beleren"
      And Alice has "Boros Charm" in hand
      And Bob has "Lightning Bolt" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Boros Charm" choosing mode 2
      Then "Jace Beleren" has indestructible
      When Bob casts and resolves "Lightning Bolt" targeting "Jace Beleren"
      Then Alice has "Jace Beleren" in graveyard
