Feature: Vizier of Many Faces

  @ruling:vizier-of-many-faces:f119270d @cr:707.3
  Rule: Copying a copy gives the original

    Scenario: A Clone of Hill Giant passes the Giant on
      Given Bob controls "Hill Giant"
      And Alice has "Clone" and "Vizier of Many Faces" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Hill Giant"
      And Alice casts and resolves "Vizier of Many Faces"
      And Alice copies "Clone"
      Then "Vizier of Many Faces" is named "Hill Giant" and 3/3

  @ruling:vizier-of-many-faces:546903a4 @cr:707.2
  Rule: Copying a token does not make it a token

    Scenario: It is a Beast card
      Given Bob controls 1 3/3 green Beast creature token
      And Alice has "Vizier of Many Faces" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Vizier of Many Faces"
      And Alice copies the "Beast" token
      Then "Vizier of Many Faces" is a 3/3 green Beast
      And "Vizier of Many Faces" is not a token

  @ruling:vizier-of-many-faces:2f01e47f @cr:707.5
  Rule: The copied entry abilities work

    Scenario: As Elvish Visionary it draws
      Given Bob controls "Elvish Visionary"
      And Alice has "Vizier of Many Faces" in hand
      And the top of Alice's library is "Forest"
      And Alice has unlimited mana
      When Alice casts and resolves "Vizier of Many Faces"
      And Alice copies "Elvish Visionary"
      Then Alice has 1 card in hand
      And "Forest" is in Alice's hand

  @ruling:vizier-of-many-faces:28a67aad @cr:707.2
  Rule: Status and counters are not copied

    Scenario: It is an untapped 2/2
      Given Bob controls "Grizzly Bears" tapped with 2 +1/+1 counters
      And Alice has "Vizier of Many Faces" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Vizier of Many Faces"
      And Alice copies "Grizzly Bears"
      Then "Vizier of Many Faces" is 2/2 and untapped

  @ruling:vizier-of-many-faces:8526c77e @cr:400.7
  Rule: The embalmed token forgets what the card once copied

    Scenario: It died as Bears and returns as a Giant
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Vizier of Many Faces" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Vizier of Many Faces"
      And Alice copies "Grizzly Bears"
      And Alice applies the effect "Destroy target creature." targeting "Vizier of Many Faces"
      And Alice activates and resolves "Vizier of Many Faces"
      And Alice copies "Hill Giant"
      Then the "Hill Giant" token is 3/3

  @ruling:vizier-of-many-faces:93b7889f @cr:702.128a
  Rule: The embalmed token is a white Zombie with no cost

    Scenario: A white Zombie Giant
      Given Alice has "Vizier of Many Faces" in graveyard
      And Alice has unlimited mana
      And Bob controls "Hill Giant"
      When Alice activates and resolves "Vizier of Many Faces"
      And Alice copies "Hill Giant"
      Then the "Hill Giant" token is a white Zombie Giant
      And the "Hill Giant" token is not red
      And the "Hill Giant" token has mana value 0

  @ruling:vizier-of-many-faces:5159cfb7 @cr:707.5
  Rule: The embalmed token's entry abilities work

    Scenario: An embalmed Visionary draws
      Given Alice has "Vizier of Many Faces" in graveyard
      And Alice has unlimited mana
      And Bob controls "Elvish Visionary"
      When Alice activates and resolves "Vizier of Many Faces"
      And Alice copies "Elvish Visionary"
      Then Alice has 1 card in hand

  @ruling:vizier-of-many-faces:9c5a42c8 @cr:614.12a
  Rule: It cannot copy a creature entering with it

    Scenario: Only the older creature is on offer
      Given Bob controls "Grizzly Bears"
      When "Vizier of Many Faces" and "Hill Giant" enter together under Alice's control
      Then Alice cannot copy "Hill Giant"
      And Alice can copy "Grizzly Bears"

  @ruling:vizier-of-many-faces:6ef607b5 @cr:707.9b
  Rule: The embalm changes are copiable

    Scenario: A Clone of the token is a white Zombie
      Given Alice has "Vizier of Many Faces" in graveyard
      And Alice has unlimited mana
      And Bob controls "Hill Giant"
      And Alice has "Clone" in hand
      When Alice activates and resolves "Vizier of Many Faces"
      And Alice copies "Hill Giant"
      And Alice casts and resolves "Clone"
      And Alice copies the "Hill Giant" token
      Then "Clone" is a white Zombie Giant

  @ruling:vizier-of-many-faces:4bc40f4c @cr:702.128a
  Rule: The card is exiled as a cost

    Scenario: There is nothing to exile in response
      Given Alice has "Vizier of Many Faces" in graveyard
      And Alice has unlimited mana
      And Bob has "Cremate" in hand
      And Bob has unlimited mana
      When Alice activates "Vizier of Many Faces"
      Then "Vizier of Many Faces" is in exile
      And Bob cannot cast "Cremate" targeting "Vizier of Many Faces"
