Feature: Scavenging Ooze

  @ruling:scavenging-ooze:0ed07b24 @cr:608.2b
  Rule: Two activations on one card pay once

    Scenario: One counter and one life
      Given Alice controls "Scavenging Ooze"
      And Bob has "Grizzly Bears" in graveyard
      And Alice has unlimited mana
      When Alice activates "Scavenging Ooze" targeting "Grizzly Bears"
      And Alice activates and resolves "Scavenging Ooze" targeting "Grizzly Bears"
      Then "Scavenging Ooze" has 1 +1/+1 counter
      And Alice has 21 life
