Feature: Hydra's Growth

  @ruling:hydras-growth:6e0a6a18 @cr:608.2h
  Rule: If the Aura is gone, the creature it last enchanted gets the counter

    Scenario: Destroyed in response
      Given Alice controls "Grizzly Bears"
      And Alice has "Hydra's Growth" in hand
      And Alice has unlimited mana
      When Alice casts "Hydra's Growth" targeting "Grizzly Bears"
      And the top of the stack resolves
      And Bob applies the effect "Destroy target enchantment." targeting "Hydra's Growth"
      And the stack resolves
      Then "Grizzly Bears" has 1 +1/+1 counter

    Scenario: Moved and then destroyed
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Hydra's Growth" in hand
      And Alice has unlimited mana
      When Alice casts "Hydra's Growth" targeting "Grizzly Bears"
      And the top of the stack resolves
      And Alice applies the effect "Attach target Aura to target creature." targeting "Hydra's Growth" and "Hill Giant"
      And Bob applies the effect "Destroy target enchantment." targeting "Hydra's Growth"
      And the stack resolves
      Then "Hill Giant" has 1 +1/+1 counter
      And "Grizzly Bears" has no counters
