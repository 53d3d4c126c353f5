Feature: Mikaeus, the Unhallowed

  @ruling:mikaeus-the-unhallowed:7494827a
  Rule: Any damage from any Human counts

    Scenario: Alice's own pinger is destroyed
      Given Alice controls "Mikaeus, the Unhallowed" and "Prodigal Sorcerer"
      And Alice has unlimited mana
      When Alice activates and resolves "Prodigal Sorcerer" targeting Alice
      Then "Prodigal Sorcerer" is in Alice's graveyard

  @ruling:mikaeus-the-unhallowed:9ab6af4e @cr:510.2
  Rule: He avenges damage dealt as he dies

    Scenario: The Vanguard is destroyed after he falls
      Given Bob controls "Mikaeus, the Unhallowed"
      And Alice controls "Craw Wurm" and "Elite Vanguard"
      When Alice attacks Bob with "Craw Wurm" and "Elite Vanguard"
      And Bob blocks "Craw Wurm" with "Mikaeus, the Unhallowed"
      And combat damage is dealt
      And the stack resolves
      Then "Mikaeus, the Unhallowed" is in Bob's graveyard
      And "Elite Vanguard" is in Alice's graveyard

  @ruling:mikaeus-the-unhallowed:411b5c92 @cr:603.10a
  Rule: Creatures that die with him still have undying

    Scenario: The Bears return from a sweeper
      Given Alice controls "Mikaeus, the Unhallowed" and "Grizzly Bears"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      Then "Grizzly Bears" has 1 +1/+1 counter
      And "Grizzly Bears" is on the battlefield

  @ruling:mikaeus-the-unhallowed:f49abb06 @cr:702.93a
  Rule: His bonus is not a counter

    Scenario: Boosted Bears still come back
      Given Alice controls "Mikaeus, the Unhallowed" and "Grizzly Bears"
      When Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is 4/4 and on the battlefield
