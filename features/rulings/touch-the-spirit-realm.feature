Feature: Touch the Spirit Realm

  @ruling:touch-the-spirit-realm:02af54ce @cr:400.7 @cr:704.5m @cr:704.5n
  Rule: The exiled permanent sheds its Auras, Equipment and counters and comes back new

    Scenario: Exiled by the enchantment
      Given Bob controls "Grizzly Bears" tapped with 1 +1/+1 counter
      And Bob controls "Holy Strength" attached to "Grizzly Bears"
      And Bob controls "Bonesplitter" attached to "Grizzly Bears"
      And Alice has "Touch the Spirit Realm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Touch the Spirit Realm"
      And Alice targets "Grizzly Bears"
      Then "Holy Strength" is in Bob's graveyard
      And "Bonesplitter" is on the battlefield
      And "Bonesplitter" is not attached
      When Bob applies the effect "Destroy target enchantment." targeting "Touch the Spirit Realm"
      Then "Grizzly Bears" is 2/2, untapped and on the battlefield
      And "Grizzly Bears" has no counters

    Scenario: Exiled by channel
      Given Bob controls "Grizzly Bears" tapped with 1 +1/+1 counter
      And Bob controls "Holy Strength" attached to "Grizzly Bears"
      And Bob controls "Bonesplitter" attached to "Grizzly Bears"
      And Alice has "Touch the Spirit Realm" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Touch the Spirit Realm" targeting "Grizzly Bears"
      And the game moves to the end step
      And the stack resolves
      Then "Holy Strength" is in Bob's graveyard
      And "Bonesplitter" is not attached
      And "Grizzly Bears" is 2/2, untapped and on the battlefield
