Feature: Umbra armor

  @cr:702.89a
  Rule: The Aura is destroyed instead, and the damage is removed

    Scenario: The Bears survive lethal damage
      Given Alice controls "Grizzly Bears"
      And Alice controls "Hyena Umbra" attached to "Grizzly Bears"
      And Bob has "Lightning Bolt" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Lightning Bolt" targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
      And "Grizzly Bears" has 0 damage
      And "Grizzly Bears" is untapped
      And "Hyena Umbra" was destroyed

    Scenario: It is no help against a sacrifice
      Given Alice controls "Grizzly Bears"
      And Alice controls "Hyena Umbra" attached to "Grizzly Bears"
      When Alice applies the effect "Sacrifice a creature."
      Then "Grizzly Bears" is in Alice's graveyard
      And "Hyena Umbra" was not destroyed
