Feature: Profane Tutor

  @ruling:profane-tutor:3d1f260d @cr:118.6
  Rule: With no mana cost it must be suspended

    Scenario: It cannot be cast from hand
      Given Alice has "Profane Tutor" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Profane Tutor"
      When Alice suspends "Profane Tutor"
      Then "Profane Tutor" has 2 time counters

  @ruling:profane-tutor:d765e622 @cr:118.6a
  Rule: Flashback equal to no cost cannot be paid

    Scenario: Snapcaster Mage does not help, though suspend from hand does
      Given Alice has "Profane Tutor" in graveyard
      And Alice has "Snapcaster Mage" and "Regrowth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Snapcaster Mage"
      Then "Profane Tutor" has flashback
      And Alice cannot cast "Profane Tutor" using flashback
      When Alice casts and resolves "Regrowth" targeting "Profane Tutor"
      And Alice suspends "Profane Tutor"
      Then "Profane Tutor" is in exile

  @ruling:profane-tutor:f3f23824 @cr:701.23e
  Rule: The card found stays hidden

    Scenario: The Bears are not revealed
      Given Alice controls "Omniscience"
      And the top of Alice's library is "Grizzly Bears"
      And Alice has "Profane Tutor" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Profane Tutor" using "Omniscience"
      And Alice chooses "Grizzly Bears"
      Then "Grizzly Bears" is in Alice's hand
      And "Grizzly Bears" was not revealed
