Feature: Elvish Archdruid

  @ruling:elvish-archdruid:05fb8d18
  Rule: The bonus skips it but the mana counts it

    Scenario: With one other Elf it is 2/2 and makes two
      Given Alice controls "Elvish Archdruid" and "Elvish Visionary"
      When Alice taps "Elvish Archdruid" for mana
      Then "Elvish Archdruid" is 2/2
      And "Elvish Visionary" is 2/2
      And Alice's mana pool is {G}{G}

  @ruling:elvish-archdruid:5d7b16c8 @cr:605.3b
  Rule: Its mana skips the stack

    Scenario: The mana is there at once
      Given Alice controls "Elvish Archdruid"
      When Alice taps "Elvish Archdruid" for mana
      Then Alice's mana pool is {G}
      And the stack is empty
