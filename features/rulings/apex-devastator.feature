Feature: Apex Devastator

  @ruling:apex-devastator:cdea0693 @cr:702.85c
  Rule: Each cascade resolves on its own

    Scenario: The first hit is in play before the second is found
      Given the top of Alice's library is "Grizzly Bears" and "Hill Giant"
      And Alice has "Apex Devastator" in hand
      And Alice has unlimited mana
      When Alice casts "Apex Devastator"
      And the top of the stack resolves
      And Alice casts "Grizzly Bears"
      And the top of the stack resolves
      Then "Grizzly Bears" is on the battlefield
      And "Hill Giant" is in Alice's library
      And the stack has 4 objects

  @ruling:apex-devastator:f918fde9 @cr:202.3
  Rule: Cascade goes by printed cost

    Scenario: A tax does not let it hit a ten-drop
      Given Bob controls "Sphere of Resistance"
      And the top of Alice's library is "Kozilek, Butcher of Truth" and "Grizzly Bears"
      And Alice has "Apex Devastator" in hand
      And Alice has unlimited mana
      When Alice casts "Apex Devastator"
      And the top of the stack resolves
      And Alice casts "Grizzly Bears"
      Then "Grizzly Bears" is on the stack
      And the top of Alice's library is "Blank Card"

  @ruling:apex-devastator:7713d37f @cr:702.85a
  Rule: The cascaded spell resolves first

    Scenario: The Bears arrive with the Hydra still on the stack
      Given the top of Alice's library is "Grizzly Bears"
      And Alice has "Apex Devastator" in hand
      And Alice has unlimited mana
      When Alice casts "Apex Devastator"
      And the top of the stack resolves
      And Alice casts "Grizzly Bears"
      And the top of the stack resolves
      Then "Grizzly Bears" is on the battlefield
      And "Apex Devastator" is on the stack

  @ruling:apex-devastator:7c6e7b13 @cr:702.85a
  Rule: Only the casting is optional

    Scenario: Declined Bears go to the bottom
      Given the top of Alice's library is "Grizzly Bears"
      And Alice has "Apex Devastator" in hand
      And Alice has unlimited mana
      When Alice casts "Apex Devastator"
      And the top of the stack resolves
      And Alice declines
      Then "Grizzly Bears" was exiled
      And the bottom of Alice's library is "Grizzly Bears"

  @ruling:apex-devastator:6332efbe @cr:113.7a
  Rule: Countering it does not stop cascade

    Scenario: The Bears still come
      Given the top of Alice's library is "Grizzly Bears"
      And Alice has "Apex Devastator" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Apex Devastator"
      And Bob casts "Counterspell" targeting "Apex Devastator"
      And the top of the stack resolves
      And the top of the stack resolves
      And Alice casts "Grizzly Bears"
      And the top of the stack resolves
      Then Alice has "Apex Devastator" in graveyard
      And "Grizzly Bears" is on the battlefield

  @ruling:apex-devastator:0799e940 @cr:118.9d
  Rule: Additional costs may be paid on the free spell

    Scenario: Burst Lightning is kicked
      Given the top of Alice's library is "Burst Lightning"
      And Alice has "Apex Devastator" in hand
      And Alice has unlimited mana
      When Alice casts "Apex Devastator"
      And the top of the stack resolves
      And Alice casts "Burst Lightning" kicked targeting Bob
      And the top of the stack resolves
      Then Bob has 16 life

  @ruling:apex-devastator:2ae3fdbb @cr:702.85a
  Rule: Each cascade goes by the spell that has it

    Scenario: Bloodbraid Elf's cascade skips a Wurm, and the Devastator's next one takes an Angel
      Given the top of Alice's library is "Bloodbraid Elf", "Craw Wurm", "Grizzly Bears", "Serra Angel"
      And Alice has "Apex Devastator" in hand
      And Alice has unlimited mana
      When Alice casts "Apex Devastator"
      And the top of the stack resolves
      And Alice casts "Bloodbraid Elf"
      And the top of the stack resolves
      And Alice casts "Grizzly Bears"
      And the top of the stack resolves
      And the top of the stack resolves
      And the top of the stack resolves
      And Alice casts "Serra Angel"
      And the top of the stack resolves
      Then Alice controls "Bloodbraid Elf", "Grizzly Bears" and "Serra Angel"
      And "Craw Wurm" is in Alice's library

  @ruling:apex-devastator:42148ddd @cr:202.3d @cr:702.85a
  Rule: Cascade adds up both halves of a split card, and casts one

    Scenario: Either half may be cast, and then the other may not
      Given the top of Alice's library is "Assault // Battery"
      And Alice has "Apex Devastator" in hand
      And Alice has unlimited mana
      When Alice casts "Apex Devastator"
      And the top of the stack resolves
      Then Alice can cast "Assault"
      And Alice can cast "Battery"
      When Alice casts "Battery"
      Then Alice cannot cast "Assault"
      When the top of the stack resolves
      Then Alice controls 1 Elephant token
      And Bob has 20 life

    Scenario: Bloodbraid Elf passes over Fire // Ice
      Given the top of Alice's library is "Fire // Ice", "Grizzly Bears"
      And Alice has "Bloodbraid Elf" in hand
      And Alice has unlimited mana
      When Alice casts "Bloodbraid Elf"
      And the top of the stack resolves
      And Alice casts "Grizzly Bears"
      Then the bottom of Alice's library is "Fire // Ice"

  @ruling:apex-devastator:63a51d6e @cr:406.3 @cr:702.85a
  Rule: Cascade exiles the cards face up

    Scenario: The land that was passed over can be seen while the spell is still to be cast
      Given the top of Alice's library is "Forest", "Shock"
      And Alice has "Apex Devastator" in hand
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts "Apex Devastator"
      And the top of the stack resolves
      Then Alice can look at "Forest" while choosing
      When Alice casts "Shock" targeting Bob
      Then "Forest" was exiled

    Scenario: Bob sees them when he has a choice to make during the cascade
      Given a custom card:
        """
        Open Offer {1}
        Sorcery
        Open Offer deals 1 damage to any target of an opponent's choice.
        """
      And the top of Alice's library is "Forest", "Open Offer"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Apex Devastator" in hand
      And Alice has unlimited mana
      When Alice casts "Apex Devastator"
      And the top of the stack resolves
      And Alice casts "Open Offer"
      Then Bob can look at "Forest" while choosing
