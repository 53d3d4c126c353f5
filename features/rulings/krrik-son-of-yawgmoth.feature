Feature: K'rrik, Son of Yawgmoth

  @ruling:krrik-son-of-yawgmoth:8e8d668b @cr:603.3 @cr:113.7a
  Rule: His counter comes even if the spell is countered

    @pending
    Scenario: Walking Corpse is countered
      Given Alice controls "K'rrik, Son of Yawgmoth"
      And Alice has "Walking Corpse" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Walking Corpse"
      And Bob casts and resolves "Counterspell" targeting "Walking Corpse"
      Then "K'rrik, Son of Yawgmoth" has 1 +1/+1 counter

  @ruling:krrik-son-of-yawgmoth:3e8eb0fe
  Rule: Life pays for black in activation costs too

    @pending
    Scenario: Greed is paid with life alone
      Given Alice controls "K'rrik, Son of Yawgmoth" and "Greed"
      When Alice activates and resolves "Greed"
      Then Alice has 16 life
      And Alice has 1 card in hand

  @ruling:krrik-son-of-yawgmoth:3e5b0fe6
  Rule: Generic mana cannot be paid with life

    @pending
    Scenario: Blood Pet is castable with no mana and Walking Corpse is not
      Given Alice controls "K'rrik, Son of Yawgmoth"
      And Alice has "Blood Pet" and "Walking Corpse" in hand
      Then Alice can cast "Blood Pet"
      And Alice cannot cast "Walking Corpse" for lack of mana
