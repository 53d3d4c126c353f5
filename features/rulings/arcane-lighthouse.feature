Feature: Arcane Lighthouse

  @ruling:arcane-lighthouse:374f1c75 @cr:611.2c
  Rule: Later arrivals keep hexproof

    Scenario: Only the earlier creature can be targeted
      Given Alice controls "Arcane Lighthouse"
      And Bob controls "Gladecover Scout"
      And Alice has unlimited mana
      When Alice activates and resolves "Arcane Lighthouse"
      And "Slippery Bogle" enters under Bob's control
      Then "Gladecover Scout" does not have hexproof
      And "Slippery Bogle" has hexproof

  @ruling:arcane-lighthouse:c6ff5c89 @cr:113.11
  Rule: Hexproof granted afterwards does not take

    Scenario: Ranger's Guile gives only the bonus
      Given Alice controls "Arcane Lighthouse"
      And Bob controls "Grizzly Bears"
      And Bob has "Ranger's Guile" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates and resolves "Arcane Lighthouse"
      And Bob casts and resolves "Ranger's Guile" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 3/3
      And "Grizzly Bears" does not have hexproof

  @ruling:arcane-lighthouse:eae75e9e @cr:113.11 @cr:514.2
  Rule: Static hexproof resumes next turn

    Scenario: Swiftfoot Boots are off for one turn
      Given Alice controls "Arcane Lighthouse"
      And Bob controls "Grizzly Bears"
      And Bob controls "Swiftfoot Boots" attached to "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Arcane Lighthouse"
      Then "Grizzly Bears" does not have hexproof
      When the turn ends
      Then "Grizzly Bears" has hexproof
