Feature: Vorinclex, Monstrous Raider

  @ruling:vorinclex-monstrous-raider:27537668
  Rule: What matters is who puts the counters

    Scenario: Alice doubles on Bob's creature and Bob halves on hers
      Given Alice controls "Vorinclex, Monstrous Raider" and "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Battlegrowth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Battlegrowth" targeting "Hill Giant"
      And Bob applies the effect "Put two +1/+1 counters on target creature." targeting "Grizzly Bears"
      Then "Hill Giant" has 2 +1/+1 counters
      And "Grizzly Bears" has 1 +1/+1 counter

  @ruling:vorinclex-monstrous-raider:644afe51 @cr:122.6a
  Rule: Entry counters are put by the permanent's controller

    Scenario: Bob's Jace arrives with one loyalty
      Given Alice controls "Vorinclex, Monstrous Raider"
      When "Jace Beleren" enters under Bob's control
      Then "Jace Beleren" has 1 loyalty

  @ruling:vorinclex-monstrous-raider:3e847a7e @cr:616.1
  Rule: The permanent's controller orders the modifiers

    Scenario: Scales first turns one into one
      Given Bob controls "Vorinclex, Monstrous Raider"
      And Alice controls "Grizzly Bears" and "Hardened Scales"
      And Alice has "Battlegrowth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Battlegrowth" targeting "Grizzly Bears"
      And Alice applies "Hardened Scales" first
      Then "Grizzly Bears" has 1 +1/+1 counter

    Scenario: Halving first leaves nothing for the Scales
      Given Bob controls "Vorinclex, Monstrous Raider"
      And Alice controls "Grizzly Bears" and "Hardened Scales"
      And Alice has "Battlegrowth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Battlegrowth" targeting "Grizzly Bears"
      And Alice applies "Vorinclex, Monstrous Raider" first
      Then "Grizzly Bears" has no +1/+1 counters
