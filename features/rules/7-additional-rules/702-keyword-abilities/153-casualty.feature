Feature: Casualty

  @cr:702.153a
  Rule: Sacrificing a strong enough creature copies the spell

    Scenario: The Bears pay for a second Ogre
      Given Alice has "Join the Maestros" in hand
      And Alice controls "Grizzly Bears" and "Ornithopter"
      And Alice has unlimited mana
      Then Alice cannot cast "Join the Maestros" using casualty sacrificing "Ornithopter"
      When Alice casts and resolves "Join the Maestros" using casualty sacrificing "Grizzly Bears"
      Then Alice controls 2 Ogre tokens
