Feature: Luminous Broodmoth

  @ruling:luminous-broodmoth:cd235129 @cr:603.10a
  Rule: It returns those that die with it

    Scenario: The Bears come back flying
      Given Alice controls "Luminous Broodmoth" and "Grizzly Bears"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      Then "Grizzly Bears" has flying
      And "Grizzly Bears" is on the battlefield
      And "Luminous Broodmoth" is in Alice's graveyard

  @ruling:luminous-broodmoth:65c67913 @cr:603.10a
  Rule: Grounded, it returns itself

    Scenario: It dies without flying
      Given Alice controls "Luminous Broodmoth"
      When Alice applies the effect "Target creature loses flying until end of turn." targeting "Luminous Broodmoth"
      And Alice applies the effect "Destroy target creature." targeting "Luminous Broodmoth"
      And the stack resolves
      Then "Luminous Broodmoth" is on the battlefield
      And "Luminous Broodmoth" has 1 flying counter

  @ruling:luminous-broodmoth:d3bf63c8 @cr:111.8
  Rule: A token triggers it but does not return

    Scenario: The Soldier is gone
      Given Alice controls "Luminous Broodmoth"
      And Alice controls 1 1/1 white Soldier creature token
      When Alice applies the effect "Destroy target creature." targeting the "Soldier" token
      And the stack resolves
      Then "Luminous Broodmoth" has triggered 1 time
      And Alice controls no tokens

  @ruling:luminous-broodmoth:7b577bfb @cr:730.3c
  Rule: Every card of a merged creature comes back with a counter

    Scenario: The Bears and Gemrazer both return flying
      Given Alice controls "Luminous Broodmoth" and "Grizzly Bears"
      And Alice has "Gemrazer" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Gemrazer" using mutate targeting "Grizzly Bears"
      And Alice puts "Gemrazer" on top
      And Bob applies the effect "Destroy all creatures without flying."
      And the stack resolves
      Then Alice controls 3 creatures
      And "Grizzly Bears" has 1 flying counter
      And "Gemrazer" has 1 flying counter
