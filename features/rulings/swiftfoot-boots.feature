Feature: Swiftfoot Boots

  @ruling:swiftfoot-boots:da163256 @cr:302.6
  Rule: A new creature that gives up the Boots can no longer attack

    Scenario: Only the last wearer may attack
      Given Alice controls "Swiftfoot Boots"
      And Alice controls "Grizzly Bears" summoning sick
      And Alice controls "Hill Giant" summoning sick
      And Alice has unlimited mana
      When Alice activates and resolves "Swiftfoot Boots" targeting "Grizzly Bears"
      And Alice activates and resolves "Swiftfoot Boots" targeting "Hill Giant"
      Then Alice cannot attack Bob with "Grizzly Bears"
      And Alice can attack Bob with "Hill Giant"
