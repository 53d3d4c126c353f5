Feature: Elvish Warmaster

  @ruling:elvish-warmaster:c234e90a @cr:603.2c
  Rule: A batch of Elves makes one token

    Scenario: Two Elves together
      Given Alice controls "Elvish Warmaster"
      When "Llanowar Elves" and "Gladecover Scout" enter together under Alice's control
      And the stack resolves
      Then Alice controls 1 Elf token

  @ruling:elvish-warmaster:fbd68495
  Rule: A countered trigger was still the one for the turn

    Scenario: The second Elf brings nothing
      Given Alice controls "Elvish Warmaster"
      And Alice has "Llanowar Elves" and "Gladecover Scout" in hand
      And Bob has "Stifle" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Llanowar Elves"
      And the top of the stack resolves
      And Bob casts and resolves "Stifle" targeting the top of the stack
      And Alice casts and resolves "Gladecover Scout"
      Then "Elvish Warmaster" has triggered 1 time
      And Alice controls no tokens

  @ruling:elvish-warmaster:4236b971 @cr:611.2c
  Rule: The pump reaches only Elves already there

    Scenario: A later Elf is 1/1
      Given Alice controls "Elvish Warmaster"
      And Alice has "Llanowar Elves" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Elvish Warmaster"
      And Alice casts and resolves "Llanowar Elves"
      Then "Elvish Warmaster" is 4/4
      And "Llanowar Elves" is 1/1
