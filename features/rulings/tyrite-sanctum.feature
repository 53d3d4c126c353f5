Feature: Tyrite Sanctum

  @ruling:tyrite-sanctum:164cc309
  Rule: A creature that is already a God still gets the counter

    Scenario: Oketra grows
      Given Alice controls "Tyrite Sanctum" and "God-Eternal Oketra"
      And Alice has unlimited mana
      When Alice activates and resolves ability 2 of "Tyrite Sanctum" targeting "God-Eternal Oketra"
      Then "God-Eternal Oketra" has 1 +1/+1 counter

  @ruling:tyrite-sanctum:42595a27 @cr:122.1b
  Rule: The counter grants indestructible

    Scenario: Oketra survives a sweeper
      Given Alice controls "Tyrite Sanctum" and "God-Eternal Oketra"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice activates and resolves ability 3 of "Tyrite Sanctum" targeting "God-Eternal Oketra"
      And Alice casts and resolves "Wrath of God"
      Then "God-Eternal Oketra" did not die
      And "God-Eternal Oketra" has 1 indestructible counter
