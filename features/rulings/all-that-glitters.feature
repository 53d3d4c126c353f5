Feature: All That Glitters

  @ruling:all-that-glitters:2a7da354
  Rule: It counts itself

    Scenario: Alone it gives +1/+1
      Given Alice controls "Grizzly Bears"
      And Alice has "All That Glitters" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "All That Glitters" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 3/3

  @ruling:all-that-glitters:0d160bfa
  Rule: An artifact enchantment counts once

    Scenario: With Bident of Thassa it gives +2/+2
      Given Alice controls "Grizzly Bears" and "Bident of Thassa"
      And Alice has "All That Glitters" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "All That Glitters" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 4/4

  @ruling:all-that-glitters:d423bdec @cr:303.4e
  Rule: Your Auras on opposing permanents count

    Scenario: Pacifism on Bob's Giant adds one
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice controls "Pacifism" attached to "Hill Giant"
      And Alice has "All That Glitters" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "All That Glitters" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 4/4
