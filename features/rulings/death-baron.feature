Feature: Death Baron

  @ruling:death-baron:7c564550
  Rule: A Skeleton Zombie is boosted once

    Scenario: A changeling gets +1/+1
      Given Alice controls "Death Baron" and "Woodland Changeling"
      Then "Woodland Changeling" is 3/3

  @ruling:death-baron:6102c2be @cr:613.1d
  Rule: As a Skeleton he boosts himself

    Scenario: Turning him into one makes him 3/3
      Given Alice controls "Death Baron"
      When Alice applies the effect "Target creature becomes a Skeleton in addition to its other types until end of turn." targeting "Death Baron"
      Then "Death Baron" is 3/3
      And "Death Baron" has deathtouch

  @ruling:death-baron:37c38d71 @cr:704.5g
  Rule: Losing the bonus can make damage lethal

    Scenario: A Shocked Zombie dies with its lord
      Given Alice controls "Death Baron" and "Walking Corpse"
      And Bob has "Shock" and "Murder" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Shock" targeting "Walking Corpse"
      Then "Walking Corpse" is on the battlefield
      When Bob casts and resolves "Murder" targeting "Death Baron"
      Then Alice has "Walking Corpse" in graveyard
