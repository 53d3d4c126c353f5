Feature: Ethereal Armor

  @ruling:ethereal-armor:4dd1d965 @cr:303.4e
  Rule: It counts itself and your Auras elsewhere

    Scenario: With Pacifism on Bob's Giant it gives +2/+2
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice controls "Pacifism" attached to "Hill Giant"
      And Alice has "Ethereal Armor" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ethereal Armor" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 4/4
