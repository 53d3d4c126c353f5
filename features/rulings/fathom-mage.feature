Feature: Fathom Mage

  @ruling:fathom-mage:e5c2e00c @cr:603.2c
  Rule: Each counter is a trigger

    Scenario: Two at once trigger twice
      Given Alice controls "Fathom Mage"
      When Alice applies the effect "Put two +1/+1 counters on target creature." targeting "Fathom Mage"
      Then "Fathom Mage" has triggered 2 times

  @ruling:fathom-mage:f1533558 @cr:122.6
  Rule: Counters it enters with count

    Scenario: Master Biomancer gives two triggers
      Given Alice controls "Master Biomancer"
      And Alice has "Fathom Mage" in hand
      And Alice has unlimited mana
      When Alice casts "Fathom Mage"
      And the top of the stack resolves
      Then "Fathom Mage" has triggered 2 times

  @ruling:fathom-mage:050bc18f
  Rule: The counter need not come from evolve

    Scenario: Battlegrowth draws a card
      Given Alice controls "Fathom Mage"
      And Alice has "Battlegrowth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Battlegrowth" targeting "Fathom Mage"
      And Alice chooses yes
      Then Alice has 1 card in hand
      And "Fathom Mage" has triggered 1 time

  @ruling:fathom-mage:f1533558 @cr:122.6
  Rule: Each counter that it enters with is a trigger

    Scenario: Two Sages of Fables give it two counters and two cards
      Given Alice controls 2 "Sage of Fables"
      And Alice has "Fathom Mage" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fathom Mage"
      And Alice chooses yes
      And Alice chooses yes
      Then "Fathom Mage" has 2 +1/+1 counters
      And Alice has 2 cards in hand
