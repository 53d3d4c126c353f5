Feature: Grist, the Hunger Tide

  @ruling:grist-the-hunger-tide:8cdaeeaf @cr:113.7a
  Rule: The first ability goes on repeating with Grist gone

    Scenario: A milled Insect still earns a second token
      Given Alice controls "Grist, the Hunger Tide"
      And the top of Alice's library is "Giant Mantis", "Forest", "Island"
      When Alice activates the "+1" ability of "Grist, the Hunger Tide"
      And Bob applies the effect "Exile target planeswalker." targeting "Grist, the Hunger Tide"
      And the stack resolves
      Then Alice controls 2 Insect tokens
      And the top of Alice's library is "Island"
      And "Grist, the Hunger Tide" has no counters

  @ruling:grist-the-hunger-tide:9d40fe44 @cr:608.2h
  Rule: The last ability counts on resolution, and counts Grist in the graveyard

    Scenario: Spending all its loyalty adds Grist to the count
      Given Alice controls "Grist, the Hunger Tide" and "Grizzly Bears"
      And "Grist, the Hunger Tide" has 5 loyalty
      And Alice has "Hill Giant" in graveyard
      When Alice activates the "-5" ability of "Grist, the Hunger Tide"
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then Bob has 17 life

  @ruling:grist-the-hunger-tide:5581c740 @cr:903.3
  Rule: Being a legendary creature off the battlefield, it can be a commander

    Scenario: It is a creature in the command zone and is cast from there
      Given it is a Commander game
      And "Grist, the Hunger Tide" is Alice's commander
      And Alice has unlimited mana
      Then "Grist, the Hunger Tide" is a legendary creature and in the command zone
      When Alice casts and resolves "Grist, the Hunger Tide"
      Then "Grist, the Hunger Tide" is a noncreature planeswalker and on the battlefield
