# Given sets up the board, When plays by the rules, Then checks the result.
# `gatherkin run` plays this file, and `gatherkin steps` lists the sentences.
Feature: A first example

  @cr:704.5g
  Rule: A creature dies once its damage reaches its toughness

    Scenario: Three damage kills a 2/2
      Given Bob controls "Grizzly Bears"
      And Alice controls "Mountain"
      And Alice has "Lightning Bolt" in hand
      When Alice casts and resolves "Lightning Bolt" targeting "Grizzly Bears"
      Then "Grizzly Bears" is in Bob's graveyard

    # Roadside Healer is defined in my.cards.yaml.
    Scenario: A 1/4 survives three damage
      Given Bob controls "Roadside Healer"
      And Alice controls "Mountain"
      And Alice has "Lightning Bolt" in hand
      When Alice casts and resolves "Lightning Bolt" targeting "Roadside Healer"
      Then "Roadside Healer" is on the battlefield
      And "Roadside Healer" has 3 damage
