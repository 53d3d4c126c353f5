Feature: Bargain

  @cr:702.166a @cr:702.166b @cr:702.166c
  Rule: Sacrificing an artifact, enchantment or token makes the spell bargained

    Scenario: A token pays for the Ouphe's ability
      Given Alice has "Troublemaker Ouphe" in hand
      And Alice controls "Grizzly Bears"
      And Alice controls 1 1/1 white Soldier creature token called "recruit"
      And Bob controls "Sol Ring"
      And Alice has unlimited mana
      Then Alice cannot cast "Troublemaker Ouphe" using bargain sacrificing "Grizzly Bears"
      When Alice casts and resolves "Troublemaker Ouphe" using bargain sacrificing "recruit"
      Then "Sol Ring" is in exile

    Scenario: Without the bargain nothing triggers
      Given Alice has "Troublemaker Ouphe" in hand
      And Bob controls "Sol Ring"
      And Alice has unlimited mana
      When Alice casts and resolves "Troublemaker Ouphe"
      Then "Sol Ring" is on the battlefield
      And "Troublemaker Ouphe" has bargain

  @cr:702.166d
  Rule: A target of the bargained part is chosen only when bargained

    Scenario: The plain spell needs no creature
      Given a custom card:
        """
        Fair Trade {G}
        Sorcery
        Bargain
        You gain 1 life. If this spell was bargained, destroy target creature.
        """
      And Alice has "Fair Trade" in hand
      And Alice controls "Sol Ring"
      And Alice has unlimited mana
      Then Alice cannot cast "Fair Trade" using bargain
      When Alice casts and resolves "Fair Trade"
      Then Alice has 21 life
