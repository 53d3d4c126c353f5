Feature: Cascade

  @cr:702.85a
  Rule: Cards are exiled until a cheaper nonland card, which may be cast free

    Scenario: The Elf skips a land and an equal cost to reach the Bears
      Given Alice has "Bloodbraid Elf" in hand
      And the top of Alice's library is "Forest", "Hill Giant", "Grizzly Bears", "Island"
      And Alice's mana pool is {R}{R}{G}{G}
      When Alice casts and resolves "Bloodbraid Elf"
      And Alice casts "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
      And "Bloodbraid Elf" is on the battlefield
      And "Hill Giant" is in Alice's library
      And the top of Alice's library is "Island"

    Scenario: A declined card goes to the bottom
      Given Alice has "Bloodbraid Elf" in hand
      And the top of Alice's library is "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts and resolves "Bloodbraid Elf"
      And Alice declines
      Then the bottom of Alice's library is "Grizzly Bears"

    Scenario: The spell that results must be cheaper too
      Given Alice has "Bloodbraid Elf" in hand
      And the top of Alice's library is "Beanstalk Giant", "Merchant of the Vale", "Island"
      And Alice has unlimited mana
      When Alice casts and resolves "Bloodbraid Elf"
      And Alice casts "Haggle"
      Then "Beanstalk Giant" is in Alice's library
      And "Merchant of the Vale" is in exile

  @cr:702.85c
  Rule: Each cascade triggers

    Scenario: The Wanderer finds two spells
      Given Alice has "Maelstrom Wanderer" in hand
      And the top of Alice's library is "Grizzly Bears", "Hill Giant"
      And Alice has unlimited mana
      When Alice casts and resolves "Maelstrom Wanderer"
      And Alice casts "Grizzly Bears"
      And Alice casts "Hill Giant"
      Then Alice controls 3 creatures

  @cr:702.85a
  Rule: The spell that cascade casts must itself have a lesser mana value

    Scenario: Bloodbraid Elf casts Flaxen Intruder, but not its seven-mana Adventure
      Given Alice has "Bloodbraid Elf" in hand
      And the top of Alice's library is "Flaxen Intruder"
      And Alice has unlimited mana
      When Alice casts and resolves "Bloodbraid Elf"
      Then Alice cannot cast "Welcome Home"
      When Alice casts "Flaxen Intruder"
      Then "Flaxen Intruder" is on the battlefield
