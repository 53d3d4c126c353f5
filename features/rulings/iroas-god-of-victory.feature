Feature: Iroas, God of Victory

  @ruling:iroas-god-of-victory:de33bcb0 @cr:615.1a
  Rule: Noncombat damage to attackers is prevented too

    Scenario: Attacking Bears shrug off a Bolt
      Given Alice controls "Iroas, God of Victory" and "Grizzly Bears"
      And Bob has "Lightning Bolt" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And Bob casts and resolves "Lightning Bolt" targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
      And Bob has "Lightning Bolt" in graveyard

  @ruling:iroas-god-of-victory:41b44a68 @cr:700.5
  Rule: A hybrid symbol counts once

    Scenario: Boros Reckoner makes five, not eight
      Given Alice controls "Iroas, God of Victory" and "Boros Reckoner"
      And Alice has "Serra Angel" in hand
      And Alice has unlimited mana
      Then "Iroas, God of Victory" is not a creature
      When Alice casts and resolves "Serra Angel"
      Then "Iroas, God of Victory" is a creature
