Feature: Nettlecyst

  @ruling:nettlecyst:53c99844 @cr:702.92a
  Rule: The token is a Phyrexian Germ

    Scenario: It arrives with both types
      Given Alice has "Nettlecyst" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Nettlecyst"
      Then Alice controls 1 black Phyrexian Germ token

  @ruling:nettlecyst:f434b1ae
  Rule: An enchantment artifact counts once

    Scenario: Whip of Erebos adds one
      Given Alice controls "Grizzly Bears"
      And Alice controls "Nettlecyst" attached to "Grizzly Bears"
      When "Whip of Erebos" enters under Alice's control
      Then "Grizzly Bears" is 4/4

  @ruling:nettlecyst:b6ade039 @cr:702.92a
  Rule: The Germ enters as 0/0 and is equipped before it could die

    Scenario: Elemental Bond misses a Germ that ends up 3/3
      Given Alice controls "Elemental Bond" and "Sol Ring"
      And Alice has "Nettlecyst" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Nettlecyst"
      Then Alice controls 1 3/3 Germ token
      And Alice has no cards in hand

  @ruling:nettlecyst:48c6d90c @cr:704.5f
  Rule: Moving the Equipment kills the Germ

    Scenario: The Bears take it over
      Given Alice controls "Grizzly Bears"
      And Alice has "Nettlecyst" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Nettlecyst"
      And Alice activates and resolves "Nettlecyst" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 3/3
      And Alice controls no tokens

  @ruling:nettlecyst:e66c9b62 @cr:704.5n
  Rule: The Equipment outlives the Germ

    Scenario: It stays after a sweeper
      Given Alice has "Nettlecyst" and "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Nettlecyst"
      Then Alice controls 1 Germ token
      When Alice casts and resolves "Wrath of God"
      Then "Nettlecyst" is on the battlefield
      And "Nettlecyst" is not attached

  @ruling:nettlecyst:012b0725
  Rule: Only one of two Germs is equipped

    Scenario: The spare one dies
      Given Alice controls "Doubling Season" and "Soul Warden"
      And Alice has "Nettlecyst" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Nettlecyst"
      Then Alice controls 1 Germ token
      And Alice has 22 life
