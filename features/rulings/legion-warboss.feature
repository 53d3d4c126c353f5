Feature: Legion Warboss

  @ruling:legion-warboss:90a000fd @cr:702.134a @cr:608.2b
  Rule: Mentor compares powers when it targets and again when it resolves

    Scenario: Bears as big as the Warboss are no target, and pumping after the attack is too late
      Given Alice controls "Legion Warboss" and "Grizzly Bears"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Legion Warboss", "Grizzly Bears" and the "Goblin" token
      And Alice casts and resolves "Giant Growth" targeting "Legion Warboss"
      Then "Grizzly Bears" has no counters
      And the "Goblin" token has 1 +1/+1 counter

    Scenario: Pumped at the beginning of combat, it can teach the Bears
      Given Alice controls "Legion Warboss" and "Grizzly Bears"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When the game moves to the beginning of combat step
      And Alice casts and resolves "Giant Growth" targeting "Legion Warboss"
      And Alice attacks Bob with "Legion Warboss", "Grizzly Bears" and the "Goblin" token
      And Alice targets "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" has 1 +1/+1 counter

    Scenario: A pupil that outgrows it in response gets nothing
      Given Alice controls "Legion Warboss"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Legion Warboss" and the "Goblin" token
      And Alice casts and resolves "Giant Growth" targeting the "Goblin" token
      Then the "Goblin" token has no counters

  @ruling:legion-warboss:2ed2f11e @cr:508.1d
  Rule: The Goblin need not attack if it cannot, or if attacking has a cost

    Scenario: A tapped Goblin stays home
      Given Alice controls "Legion Warboss"
      When the game moves to the beginning of combat step
      And the stack resolves
      And Bob applies the effect "Tap target creature." targeting the "Goblin" token
      And the game moves to the end step
      Then Bob has 20 life

    Scenario: Under Ghostly Prison it may stay home
      Given Alice controls "Legion Warboss" and 2 "Mountain"
      And Bob controls "Ghostly Prison"
      When the game moves to the end step
      Then Bob has 20 life
      And Alice controls 1 untapped Goblin token

    Scenario: Otherwise it has to go
      Given Alice controls "Legion Warboss"
      When the game moves to the beginning of combat step
      And the stack resolves
      Then Alice cannot attack Bob with "Legion Warboss" because of rule 508.1d
      And Alice can attack Bob with the "Goblin" token

  @ruling:legion-warboss:95c2d101 @cr:702.134a @cr:608.2h
  Rule: Mentor uses the last power it had on the battlefield

    Scenario: Pumped and then killed, it still outranks the pumped Elves
      Given it is Alice's beginning of combat step
      And Alice controls "Legion Warboss" and "Llanowar Elves"
      When Alice attacks Bob with "Legion Warboss" and "Llanowar Elves"
      And Alice applies the effect "Creatures you control get +2/+2 until end of turn."
      And Bob applies the effect "Destroy target creature." targeting "Legion Warboss"
      And the stack resolves
      Then "Llanowar Elves" has 1 +1/+1 counter

    Scenario: Shrunk and then killed, it does not
      Given it is Alice's beginning of combat step
      And Alice controls "Legion Warboss" and "Llanowar Elves"
      When Alice attacks Bob with "Legion Warboss" and "Llanowar Elves"
      And Bob applies the effect "Target creature gets -1/-0 until end of turn." targeting "Legion Warboss"
      And Bob applies the effect "Destroy target creature." targeting "Legion Warboss"
      And the stack resolves
      Then "Llanowar Elves" has no counters
      And "Legion Warboss" has triggered 1 time
