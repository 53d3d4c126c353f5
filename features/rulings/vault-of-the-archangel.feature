Feature: Vault of the Archangel

  @ruling:vault-of-the-archangel:d7dec29a @cr:611.2c
  Rule: Later arrivals gain nothing

    Scenario: Only the earlier creature has deathtouch
      Given Alice controls "Vault of the Archangel" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Vault of the Archangel"
      And "Hill Giant" enters under Alice's control
      Then "Grizzly Bears" has deathtouch
      And "Hill Giant" does not have deathtouch

  @ruling:vault-of-the-archangel:5dce1c5b @cr:702.15f
  Rule: A second lifelink adds nothing

    Scenario: Child of Night still gains two
      Given Alice controls "Vault of the Archangel" and "Child of Night"
      And Alice has unlimited mana
      When Alice activates and resolves "Vault of the Archangel"
      And Alice attacks Bob with "Child of Night"
      And combat damage is dealt
      Then Alice has 22 life
      And "Child of Night" has deathtouch
