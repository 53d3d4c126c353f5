Feature: Tezzeret the Seeker

  @ruling:tezzeret-the-seeker:0940f4e0 @cr:115.6
  Rule: The plus ability needs no target

    Scenario: He only gains loyalty
      Given Alice controls "Tezzeret the Seeker"
      And Alice has unlimited mana
      When Alice activates and resolves the "+1" ability of "Tezzeret the Seeker" targeting nothing
      Then "Tezzeret the Seeker" has 5 loyalty

  @ruling:tezzeret-the-seeker:c7370ee5 @cr:606.6
  Rule: X is paid up front and capped by his loyalty

    Scenario: Five is too much and one finds Sol Ring
      Given Alice controls "Tezzeret the Seeker"
      And the top of Alice's library is "Sol Ring"
      And Alice has unlimited mana
      Then Alice cannot activate ability 2 of "Tezzeret the Seeker" with X=5
      When Alice activates and resolves ability 2 of "Tezzeret the Seeker" with X=1
      And Alice chooses "Sol Ring"
      Then "Tezzeret the Seeker" has 3 loyalty
      And "Sol Ring" is on the battlefield

  @ruling:tezzeret-the-seeker:d3e5a6c2 @cr:613.4b
  Rule: Artifact creatures are resized too

    Scenario: Ornithopter becomes 5/5
      Given Alice controls "Tezzeret the Seeker" and "Ornithopter"
      And "Tezzeret the Seeker" has 5 loyalty
      And Alice has unlimited mana
      When Alice activates and resolves the "-5" ability of "Tezzeret the Seeker"
      Then "Ornithopter" is 5/5

  @ruling:tezzeret-the-seeker:82106930 @cr:205.1b
  Rule: Other card types are kept

    Scenario: Seat of the Synod is still a land
      Given Alice controls "Tezzeret the Seeker" and "Seat of the Synod"
      And "Tezzeret the Seeker" has 5 loyalty
      And Alice has unlimited mana
      When Alice activates and resolves the "-5" ability of "Tezzeret the Seeker"
      Then "Seat of the Synod" is an artifact land creature

  @ruling:tezzeret-the-seeker:76db75d2 @cr:302.6
  Rule: A new artifact is summoning sick once animated

    Scenario: Only the older one attacks
      Given Alice controls "Tezzeret the Seeker" and "Sol Ring"
      And "Tezzeret the Seeker" has 5 loyalty
      And Alice has "Mind Stone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Mind Stone"
      And Alice activates and resolves the "-5" ability of "Tezzeret the Seeker"
      Then Alice cannot attack Bob with "Mind Stone"
      And Alice can attack Bob with "Sol Ring"

  @ruling:tezzeret-the-seeker:8a4ab476 @cr:613.4b @cr:613.4c
  Rule: Pumps and counters stay on top of the new size

    Scenario: A boosted Ornithopter is 9/9
      Given Alice controls "Tezzeret the Seeker"
      And Alice controls "Ornithopter" with 1 +1/+1 counter
      And "Tezzeret the Seeker" has 5 loyalty
      And Alice has unlimited mana
      When Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Ornithopter"
      And Alice activates and resolves the "-5" ability of "Tezzeret the Seeker"
      Then "Ornithopter" is 9/9
