Feature: Corpsejack Menace

  @ruling:corpsejack-menace:ffd13e41 @cr:614.5
  Rule: Two Menaces quadruple

    Scenario: One counter becomes four
      Given Alice controls 2 "Corpsejack Menace" and "Grizzly Bears"
      And Alice has "Battlegrowth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Battlegrowth" targeting "Grizzly Bears"
      Then "Grizzly Bears" has 4 +1/+1 counters
