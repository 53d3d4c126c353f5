Feature: Heroic Intervention

  @ruling:heroic-intervention:547058a2 @cr:704.5i @cr:120.3c
  Rule: Indestructible does not protect loyalty

    Scenario: Jace still dies to a Bolt from his own side
      Given Alice controls "Jace Beleren"
      And Alice has "Heroic Intervention" and "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Heroic Intervention"
      Then "Jace Beleren" has indestructible
      When Alice casts and resolves "Lightning Bolt" targeting "Jace Beleren"
      Then Alice has "Jace Beleren" in graveyard

  @ruling:heroic-intervention:abc24b98 @cr:611.2c
  Rule: Latecomers are not protected

    Scenario: A Giant cast afterwards has neither keyword
      Given Alice controls "Grizzly Bears"
      And Alice has "Heroic Intervention" and "Hill Giant" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Heroic Intervention"
      And Alice casts and resolves "Hill Giant"
      Then "Grizzly Bears" has hexproof and indestructible
      And "Hill Giant" does not have hexproof and indestructible

  @ruling:heroic-intervention:261e584b @cr:310.6 @cr:310.12b
  Rule: An indestructible Siege is worn down and defeated as usual

    Scenario: The Invasion loses its defense and comes back as the Skyclave
      Given Alice controls "Invasion of Zendikar"
      And Alice has "Heroic Intervention", "Shock" and "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Heroic Intervention"
      And Alice casts and resolves "Shock" targeting "Invasion of Zendikar"
      Then "Invasion of Zendikar" has indestructible and 1 defense counter
      When Alice casts and resolves "Lightning Bolt" targeting "Invasion of Zendikar"
      And Alice casts "Awakened Skyclave"
      And the stack resolves
      Then "Invasion of Zendikar" is on the battlefield and named "Awakened Skyclave"
