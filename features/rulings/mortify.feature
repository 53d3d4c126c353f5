Feature: Mortify

  @ruling:mortify:76ecf8dc @cr:608.2b
  Rule: The target may switch from one allowed type to the other

    Scenario: A creature that becomes a plain enchantment is still destroyed
      Given Bob controls "Grizzly Bears"
      And Alice has "Mortify" in hand
      And Alice has unlimited mana
      When Alice casts "Mortify" targeting "Grizzly Bears"
      And Alice applies the effect "Target creature becomes an enchantment until end of turn." targeting "Grizzly Bears"
      Then "Grizzly Bears" is a noncreature enchantment
      When the stack resolves
      Then "Grizzly Bears" is in Bob's graveyard
