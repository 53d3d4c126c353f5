Feature: Mirrorpool

  @ruling:mirrorpool:08090d1a
  Rule: A spell with no targets can be copied

    Scenario: Divination draws four
      Given Alice controls "Mirrorpool"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts "Divination"
      And Alice activates and resolves ability 2 of "Mirrorpool" targeting "Divination"
      Then Alice has 4 cards in hand

  @ruling:mirrorpool:55d134c8 @cr:707.10
  Rule: The copy is not cast

    Scenario: Young Pyromancer makes one token
      Given Alice controls "Mirrorpool" and "Young Pyromancer"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts "Divination"
      And Alice activates and resolves ability 2 of "Mirrorpool" targeting "Divination"
      Then Alice has 4 cards in hand
      And "Young Pyromancer" has triggered 1 time

  @ruling:mirrorpool:e790a8a4 @cr:700.2g
  Rule: The mode is copied

    Scenario: Boros Charm deals four twice
      Given Alice controls "Mirrorpool"
      And Alice has "Boros Charm" in hand
      And Alice has unlimited mana
      When Alice casts "Boros Charm" choosing mode 1 targeting Bob
      And Alice activates and resolves ability 2 of "Mirrorpool" targeting "Boros Charm"
      And Alice keeps the targets
      Then Bob has 12 life

  @ruling:mirrorpool:bde9a86d @cr:707.10
  Rule: X is copied

    Scenario: Blaze for three hits twice
      Given Alice controls "Mirrorpool"
      And Alice has "Blaze" in hand
      And Alice has unlimited mana
      When Alice casts "Blaze" with X=3 targeting Bob
      And Alice activates and resolves ability 2 of "Mirrorpool" targeting "Blaze"
      And Alice keeps the targets
      Then Bob has 14 life

  @ruling:mirrorpool:66c8149b @cr:707.10
  Rule: The copy uses what was sacrificed for the original

    Scenario: Fling deals three twice
      Given Alice controls "Mirrorpool" and "Hill Giant"
      And Alice has "Fling" in hand
      And Alice has unlimited mana
      When Alice casts "Fling" sacrificing "Hill Giant" targeting Bob
      And Alice activates and resolves ability 2 of "Mirrorpool" targeting "Fling"
      And Alice keeps the targets
      Then Bob has 14 life

  @ruling:mirrorpool:cc9f1ce1 @cr:707.2
  Rule: Status and counters are not copied

    Scenario: The token is an untapped 2/2
      Given Alice controls "Mirrorpool"
      And Alice controls "Grizzly Bears" tapped with 2 +1/+1 counters
      And Alice has unlimited mana
      When Alice activates and resolves ability 3 of "Mirrorpool" targeting "Grizzly Bears"
      Then the "Grizzly Bears" token is 2/2 and untapped

  @ruling:mirrorpool:324c5d9a @cr:707.2
  Rule: Animation is not copied

    Scenario: A token of an animated Forest is just a land
      Given Alice controls "Mirrorpool" and "Forest"
      And Alice has unlimited mana
      When Alice applies the effect "Target land becomes a 3/3 creature until end of turn. It's still a land." targeting "Forest"
      And Alice activates and resolves ability 3 of "Mirrorpool" targeting "Forest"
      Then the "Forest" token is a noncreature land
