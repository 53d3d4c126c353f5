Feature: Aura swap

  Background:
    Given Alice controls "Grizzly Bears"
    And Alice has unlimited mana

  @cr:702.65a
  Rule: The Aura trades places with one in hand

    Scenario: Holy Strength takes the place of the Wings
      Given Alice controls "Arcanum Wings" attached to "Grizzly Bears"
      And Alice has "Holy Strength" in hand
      When Alice activates and resolves "Arcanum Wings"
      And Alice chooses "Holy Strength"
      Then "Grizzly Bears" is 3/4
      And "Arcanum Wings" is in Alice's hand

  @cr:702.65b
  Rule: Half an exchange is no exchange

    @example:702.65b:1
    Scenario: An Aura for lands leaves the Wings where they are
      Given Alice controls "Arcanum Wings" attached to "Grizzly Bears"
      And Alice controls "Forest"
      And Alice has "Wild Growth" in hand
      When Alice activates "Arcanum Wings"
      Then the stack is the activated ability of "Arcanum Wings"
      When the stack resolves
      Then "Arcanum Wings" is attached to "Grizzly Bears"
      And "Wild Growth" is in Alice's hand

    @example:702.65b:2
    Scenario: Wings that Bob owns cannot go to Alice's hand, so nothing moves
      Given Alice controls "Arcanum Wings" attached to "Grizzly Bears", owned by Bob
      And Alice has "Holy Strength" in hand
      When Alice activates "Arcanum Wings"
      Then the stack is the activated ability of "Arcanum Wings"
      When the stack resolves
      Then "Arcanum Wings" is attached to "Grizzly Bears"
      And "Holy Strength" is in Alice's hand
