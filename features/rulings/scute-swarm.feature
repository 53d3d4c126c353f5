Feature: Scute Swarm

  @ruling:scute-swarm:c8490755 @cr:608.2h
  Rule: The copy is made even if the Swarm has gone

    Scenario: Killed in response, it still leaves a copy
      Given Alice controls "Scute Swarm" and 5 "Forest"
      And Alice has "Island" in hand
      When Alice plays "Island"
      And Alice applies the effect "Destroy target creature." targeting "Scute Swarm"
      And the stack resolves
      Then the "Scute Swarm" token is 1/1 and on the battlefield

  @ruling:scute-swarm:99839bc8 @cr:707.2
  Rule: The copies multiply too

    Scenario: Two lands make four Swarms
      Given Alice controls "Scute Swarm" and 5 "Forest"
      And Alice has "Island" in hand
      When Alice plays "Island"
      And the stack resolves
      And "Mountain" enters under Alice's control
      And the stack resolves
      Then Alice controls 4 creatures named "Scute Swarm"

  @ruling:scute-swarm:625a8a5a @cr:707.2
  Rule: Counters and pumps are not copied

    Scenario: A grown Swarm makes a 1/1
      Given Alice controls "Scute Swarm" with 2 +1/+1 counters
      And Alice controls 5 "Forest"
      And Alice has "Island" in hand
      When Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Scute Swarm"
      And Alice plays "Island"
      And the stack resolves
      Then the "Scute Swarm" token is 1/1

  @ruling:scute-swarm:fca3ab88 @cr:603.6a
  Rule: Landfall sees lands put in by effects as well as played

    Scenario: Rampant Growth and a land drop make two Insects
      Given Alice controls "Scute Swarm"
      And the top of Alice's library is "Forest"
      And Alice has "Rampant Growth" and "Island" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rampant Growth"
      And Alice chooses "Forest"
      And Alice plays "Island"
      And the stack resolves
      Then Alice controls 2 Insect tokens

  @ruling:scute-swarm:7e6fcf61 @cr:603.3b
  Rule: The controller orders the landfall triggers

    Scenario: The Swarm goes before the Baloths
      Given Alice controls "Scute Swarm" and "Rampaging Baloths"
      And Alice has "Forest" in hand
      When Alice plays "Forest"
      And Alice orders "Scute Swarm" to resolve first
      And the top of the stack resolves
      Then Alice controls 1 Insect token
      And Alice controls no Beast tokens
      And the stack has 1 object

  @ruling:scute-swarm:e3cd1c78 @cr:603.6a
  Rule: A permanent that turns into a land has not entered

    Scenario: Bears imprisoned in the moon bring no Insect, and a Forest does
      Given Alice controls "Scute Swarm" and "Grizzly Bears"
      And Alice has "Imprisoned in the Moon" and "Forest" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Imprisoned in the Moon" targeting "Grizzly Bears"
      Then "Grizzly Bears" is a land
      And Alice controls no tokens
      When Alice plays "Forest"
      And the stack resolves
      Then Alice controls 1 token
