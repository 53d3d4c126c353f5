Feature: Shifting Woodland

  @ruling:shifting-woodland:b7b51a9e @cr:613.1
  Rule: Counters stay through the copy

    Scenario: Two counters make a 4/4 Bears
      Given Alice controls "Shifting Woodland" with 2 +1/+1 counters
      And Alice has "Grizzly Bears", "Shock", "Divination" and "Forest" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Shifting Woodland" targeting "Grizzly Bears"
      Then "Shifting Woodland" is 4/4

  @ruling:shifting-woodland:1f3ce334 @cr:707.2
  Rule: Becoming a copy is not entering

    Scenario: A copied Visionary draws nothing
      Given Alice controls "Shifting Woodland"
      And Alice has "Elvish Visionary", "Shock", "Divination" and "Forest" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Shifting Woodland" targeting "Elvish Visionary"
      Then "Shifting Woodland" is 1/1
      And Alice has no cards in hand

  @ruling:shifting-woodland:b52030c9 @cr:202.3e
  Rule: A copied X is zero

    Scenario: It has mana value zero as Endless One
      Given Alice controls "Shifting Woodland" with 1 +1/+1 counter
      And Alice has "Endless One", "Shock", "Divination" and "Forest" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Shifting Woodland" targeting "Endless One"
      Then "Shifting Woodland" is 1/1
      And "Shifting Woodland" has mana value 0

  @ruling:shifting-woodland:7094be98 @cr:400.7
  Rule: The card's past life is not copied

    Scenario: Bears that died pumped give a plain 2/2
      Given Alice controls "Shifting Woodland"
      And Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice has "Shock", "Divination" and "Forest" in graveyard
      And Alice has unlimited mana
      When Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Grizzly Bears"
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And Alice activates and resolves "Shifting Woodland" targeting "Grizzly Bears"
      Then "Shifting Woodland" is 2/2

  @ruling:shifting-woodland:f6fdb7f1 @cr:614.12
  Rule: A Forest arriving with it is too late

    Scenario: It enters tapped beside the Forest
      When "Shifting Woodland" and "Forest" enter together under Alice's control
      Then "Shifting Woodland" is tapped
