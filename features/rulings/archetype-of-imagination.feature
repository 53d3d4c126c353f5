Feature: Archetype of Imagination

  @ruling:archetype-of-imagination:2737d3a7 @cr:611.3a @cr:113.11
  Rule: Later arrivals are grounded too

    Scenario: A new Drake has no flying
      Given it is Bob's turn
      And Alice controls "Archetype of Imagination"
      And Bob has "Wind Drake" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Wind Drake"
      Then "Wind Drake" does not have flying
      And "Wind Drake" is on the battlefield

  @ruling:archetype-of-imagination:1a7909b6 @cr:113.11
  Rule: Static flying resumes when it leaves

    Scenario: Flight works again
      Given Alice controls "Archetype of Imagination"
      And Bob controls "Grizzly Bears"
      And Bob controls "Flight" attached to "Grizzly Bears"
      And Bob has "Murder" in hand
      And Bob has unlimited mana
      Then "Grizzly Bears" does not have flying
      When Bob casts and resolves "Murder" targeting "Archetype of Imagination"
      Then "Grizzly Bears" has flying

  @ruling:archetype-of-imagination:d5e05a06 @cr:113.11
  Rule: Opposing Archetypes ground everyone

    Scenario: Nobody flies
      Given Alice controls "Archetype of Imagination" and "Wind Drake"
      And Bob controls "Archetype of Imagination" and "Serra Angel"
      Then Alice controls no creatures with flying
      And Bob controls no creatures with flying
