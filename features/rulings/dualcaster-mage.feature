Feature: Dualcaster Mage

  @ruling:dualcaster-mage:8f0616b5 @cr:707.10
  Rule: Any instant or sorcery can be copied, whoever cast it

    Scenario: Bob's Divination draws for Alice too
      Given it is Bob's turn
      And Bob has "Divination" in hand
      And Alice has "Dualcaster Mage" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Divination"
      And Alice casts and resolves "Dualcaster Mage"
      Then Alice has 2 cards in hand
      And Bob has 2 cards in hand

  @ruling:dualcaster-mage:9156c56a @cr:707.10
  Rule: The copy is not cast

    Scenario: Guttersnipe triggers once
      Given Alice controls "Guttersnipe"
      And Alice has "Divination" and "Dualcaster Mage" in hand
      And Alice has unlimited mana
      When Alice casts "Divination"
      And the top of the stack resolves
      And Alice casts and resolves "Dualcaster Mage"
      Then Alice has 4 cards in hand
      And Bob has 18 life

  @ruling:dualcaster-mage:be87745f @cr:707.10c
  Rule: The copy keeps its targets unless they are changed

    Scenario: Kept, both Bolts hit Bob
      Given Alice has "Lightning Bolt" and "Dualcaster Mage" in hand
      And Alice has unlimited mana
      When Alice casts "Lightning Bolt" targeting Bob
      And Alice casts and resolves "Dualcaster Mage"
      And Alice keeps the targets
      Then Bob has 14 life

    Scenario: Changed, the copy kills the Bears
      Given Bob controls "Grizzly Bears"
      And Alice has "Lightning Bolt" and "Dualcaster Mage" in hand
      And Alice has unlimited mana
      When Alice casts "Lightning Bolt" targeting Bob
      And Alice casts and resolves "Dualcaster Mage"
      And Alice changes the target to "Grizzly Bears"
      Then Bob has 17 life
      And Bob has "Grizzly Bears" in graveyard

  @ruling:dualcaster-mage:374b49ce @cr:707.10
  Rule: Costs paid for the original count for the copy

    Scenario: A kicked Burst Lightning is copied kicked
      Given Alice has "Burst Lightning" and "Dualcaster Mage" in hand
      And Alice has unlimited mana
      When Alice casts "Burst Lightning" kicked targeting Bob
      And Alice casts and resolves "Dualcaster Mage"
      And Alice keeps the targets
      Then Bob has 12 life

  @ruling:dualcaster-mage:e242ba44 @cr:700.2g
  Rule: The copy has the same mode

    Scenario: Both Boros Charms deal four
      Given Alice has "Boros Charm" and "Dualcaster Mage" in hand
      And Alice has unlimited mana
      When Alice casts "Boros Charm" choosing mode 1 targeting Bob
      And Alice casts and resolves "Dualcaster Mage"
      And Alice keeps the targets
      Then Bob has 12 life

  @ruling:dualcaster-mage:46eddb5a @cr:707.10
  Rule: The copy has the same X

    Scenario: Two Blazes for three
      Given Alice has "Blaze" and "Dualcaster Mage" in hand
      And Alice has unlimited mana
      When Alice casts "Blaze" with X=3 targeting Bob
      And Alice casts and resolves "Dualcaster Mage"
      And Alice keeps the targets
      Then Bob has 14 life

  @ruling:dualcaster-mage:d68d6637 @cr:109.5 @cr:707.10
  Rule: The copy works for its own controller

    Scenario: Bob's Revitalize gives Alice life
      Given Bob has "Revitalize" in hand
      And Alice has "Dualcaster Mage" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Revitalize"
      And Alice casts and resolves "Dualcaster Mage"
      Then Alice has 23 life
      And Bob has 23 life
