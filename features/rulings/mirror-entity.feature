Feature: Mirror Entity

  @ruling:mirror-entity:ea407162 @cr:702.73a
  Rule: Changeling works in every zone

    Scenario: Goblin Matron finds it
      Given the top of Alice's library is "Mirror Entity"
      And Alice has "Goblin Matron" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Goblin Matron"
      And Alice chooses "Mirror Entity"
      Then "Mirror Entity" is in Alice's hand

  @ruling:mirror-entity:43f041c0 @cr:613.4b @cr:613.4c
  Rule: It replaces earlier base values and keeps modifiers

    Scenario: Counters and pumps sit on top of the newest X
      Given Alice controls "Mirror Entity"
      And Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice has unlimited mana
      When Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Grizzly Bears"
      And Alice activates and resolves "Mirror Entity" with X=5
      And Alice activates and resolves "Mirror Entity" with X=3
      Then "Grizzly Bears" is 7/7

  @ruling:mirror-entity:92b93eac @cr:704.5f
  Rule: X of zero kills the team

    Scenario: Everything dies
      Given Alice controls "Mirror Entity" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Mirror Entity" with X=0
      Then Alice controls no creatures
