Feature: Rhythm of the Wild

  @ruling:rhythm-of-the-wild:e6038884 @cr:702.136a
  Rule: The riot bonus outlasts riot itself

    Scenario: Haste stays after the enchantment is destroyed
      Given Alice controls "Rhythm of the Wild"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      And Alice chooses no
      And Alice applies the effect "Destroy target permanent." targeting "Rhythm of the Wild"
      Then "Grizzly Bears" has haste

  @ruling:rhythm-of-the-wild:ba92ae23 @cr:702.136a
  Rule: A permanent animated later gets nothing from riot

    Scenario: An animated Forest has riot but no bonus
      Given Alice controls "Rhythm of the Wild" and "Forest"
      When Alice applies the effect "Target land becomes a 3/3 creature until end of turn. It's still a land." targeting "Forest"
      Then "Forest" has riot
      And "Forest" has no counters
      And "Forest" does not have haste

  @ruling:rhythm-of-the-wild:0bf7d5ff @cr:614.12
  Rule: Riot applies to whatever enters as a creature

    Scenario: Rusted Relic with metalcraft takes a counter
      Given Alice controls "Rhythm of the Wild" and 3 "Ornithopter"
      And Alice has "Rusted Relic" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rusted Relic"
      And Alice chooses yes
      Then "Rusted Relic" is 6/6

  @ruling:rhythm-of-the-wild:fed83d09 @cr:101.2
  Rule: A counterspell may still target, and its other effects happen

    Scenario: Dismiss only draws a card
      Given Alice controls "Rhythm of the Wild"
      And Alice has "Grizzly Bears" in hand
      And Bob has "Dismiss" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grizzly Bears"
      And Bob casts and resolves "Dismiss" targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
      And Bob has 1 card in hand

  @ruling:rhythm-of-the-wild:222efb6f @cr:702.136a
  Rule: A creature that cannot get counters gets haste

    Scenario: Solemnity leaves haste as the only outcome
      Given Alice controls "Rhythm of the Wild" and "Solemnity"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      Then "Grizzly Bears" has haste and no counters

  @ruling:rhythm-of-the-wild:47733fad @cr:611.2a
  Rule: Haste from riot has no end

    Scenario: It survives the turn and a change of control
      Given Alice controls "Rhythm of the Wild"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      And Alice chooses no
      And the turn ends
      And Bob applies the effect "Gain control of target creature." targeting "Grizzly Bears"
      Then "Grizzly Bears" is controlled by Bob
      And "Grizzly Bears" has haste

  @ruling:rhythm-of-the-wild:bfc77c9b @cr:702.136b
  Rule: Each instance of riot is its own choice

    Scenario: Two counters
      Given Alice controls 2 "Rhythm of the Wild"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      And Alice chooses yes
      And Alice chooses yes
      Then "Grizzly Bears" has 2 +1/+1 counters
      And "Grizzly Bears" does not have haste

  @ruling:rhythm-of-the-wild:f2616274 @cr:614.1c
  Rule: Riot applies as the creature enters, off the stack

    Scenario: The counter is there with nothing to respond to
      Given Alice controls "Rhythm of the Wild"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And the top of the stack resolves
      And Alice chooses yes
      Then "Grizzly Bears" has 1 +1/+1 counter
      And the stack is empty

  @ruling:rhythm-of-the-wild:8ecb3cd3 @cr:614.12 @cr:702.136a
  Rule: A creature whose entry removes the Rhythm still gets its riot

    Scenario: Rescuer Sphinx returns the Rhythm and has two counters
      Given Alice controls "Rhythm of the Wild"
      And Alice has "Rescuer Sphinx" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rescuer Sphinx"
      And Alice applies "Rescuer Sphinx" first
      And Alice chooses "Rhythm of the Wild"
      And Alice chooses yes
      Then "Rhythm of the Wild" is in Alice's hand
      And "Rescuer Sphinx" has 2 +1/+1 counters
