Feature: Meren of Clan Nel Toth

  @ruling:meren-of-clan-nel-toth:9b4647e8 @cr:603.10a
  Rule: She counts those that die with her

    Scenario: A sweeper gives two experience
      Given Alice controls "Meren of Clan Nel Toth", "Grizzly Bears" and "Hill Giant"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      Then Alice has 2 experience counters

  @ruling:meren-of-clan-nel-toth:da6f8919
  Rule: With enough experience the card must enter

    Scenario: The Bears return with no choice
      Given Alice controls "Meren of Clan Nel Toth"
      And Alice has 2 experience counters
      And Alice has "Grizzly Bears" in graveyard
      When the game moves to the end step
      And the stack resolves
      Then "Grizzly Bears" is on the battlefield

  @ruling:meren-of-clan-nel-toth:362a9415 @cr:202.3e
  Rule: X counts as zero in the graveyard

    Scenario: Endless One returns with no experience
      Given Alice controls "Meren of Clan Nel Toth" and "Glorious Anthem"
      And Alice has "Endless One" in graveyard
      When the game moves to the end step
      And the stack resolves
      Then "Endless One" is on the battlefield

  @ruling:meren-of-clan-nel-toth:12e93a91 @cr:122.1
  Rule: Experience counters go on the player

    Scenario: They stay when she is gone
      Given Alice controls "Meren of Clan Nel Toth" and "Grizzly Bears"
      When Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      And Alice applies the effect "Destroy target creature." targeting "Meren of Clan Nel Toth"
      Then Alice has 1 experience counter

  @ruling:meren-of-clan-nel-toth:7cc33538 @cr:701.34a
  Rule: Experience from any source counts

    Scenario: A proliferated counter brings back the Bears
      Given Alice controls "Meren of Clan Nel Toth" and "Grizzly Bears"
      When Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      And Alice applies the effect "Proliferate."
      And Alice chooses Alice
      And the game moves to the end step
      And the stack resolves
      Then "Grizzly Bears" is on the battlefield
      And "Grizzly Bears" died
      And Alice has 2 experience counters
