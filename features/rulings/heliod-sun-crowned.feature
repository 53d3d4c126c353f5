Feature: Heliod, Sun-Crowned

  @ruling:heliod-sun-crowned:1b96dd03 @cr:205.1a
  Rule: Short of devotion he is just a legendary enchantment

    Scenario: Alone he is no God
      Given Alice controls "Heliod, Sun-Crowned"
      Then "Heliod, Sun-Crowned" has the type line "Legendary Enchantment"

  @ruling:heliod-sun-crowned:fda94991 @cr:506.4
  Rule: Ceasing to be a creature takes him out of combat

    Scenario: Losing an Angel mid-attack stops his damage
      Given Alice controls "Heliod, Sun-Crowned", "Serra Angel" and "Glorious Anthem"
      And Bob has "Murder" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Heliod, Sun-Crowned"
      And Bob casts and resolves "Murder" targeting "Serra Angel"
      And combat ends
      Then Alice has "Serra Angel" in graveyard
      And Bob has 20 life

  @ruling:heliod-sun-crowned:8dd70c17 @cr:122.1
  Rule: Counters stay while he is not a creature

    Scenario: His counter is there when devotion returns
      Given Alice controls "Heliod, Sun-Crowned" with 1 +1/+1 counter
      And Alice controls "Serra Angel"
      And Alice has "White Knight" in hand
      And Alice has unlimited mana
      Then "Heliod, Sun-Crowned" is not a creature
      When Alice casts and resolves "White Knight"
      Then "Heliod, Sun-Crowned" is 6/6

  @ruling:heliod-sun-crowned:d0ba5ed4 @cr:613.1d @cr:613.1f
  Rule: Losing abilities does not make him a creature

    Scenario: Humility leaves him an enchantment
      Given Alice controls "Heliod, Sun-Crowned"
      And Bob controls "Humility"
      Then "Heliod, Sun-Crowned" is not a creature

  @ruling:heliod-sun-crowned:1f03b655 @cr:119.9
  Rule: One gain is one trigger

    Scenario: Three life gives one counter
      Given Alice controls "Heliod, Sun-Crowned" and "Grizzly Bears"
      And Alice has "Revitalize" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Revitalize"
      And Alice targets "Grizzly Bears"
      Then "Grizzly Bears" has 1 +1/+1 counter

  @ruling:heliod-sun-crowned:1632cb7d @cr:704.3
  Rule: The counter is too late for a creature dealt lethal damage

    Scenario: A lifelinker that trades still dies
      Given Alice controls "Heliod, Sun-Crowned" and "Child of Night"
      And Bob controls "Llanowar Elves"
      When Alice attacks Bob with "Child of Night"
      And Bob blocks "Child of Night" with "Llanowar Elves"
      And combat ends
      Then Alice has "Child of Night" in graveyard
      And "Heliod, Sun-Crowned" has 1 +1/+1 counter

  @ruling:heliod-sun-crowned:25240b98 @cr:702.15e
  Rule: Each lifelinker is a separate gain

    Scenario: Two attackers trigger him twice
      Given Alice controls "Heliod, Sun-Crowned" and 2 "Child of Night"
      When Alice attacks Bob with 2 "Child of Night"
      And combat damage is dealt
      Then "Heliod, Sun-Crowned" has triggered 2 times

  @ruling:heliod-sun-crowned:3e902477
  Rule: He can target himself

    Scenario: The counter goes on Heliod
      Given Alice controls "Heliod, Sun-Crowned" and "Grizzly Bears"
      And Alice has "Revitalize" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Revitalize"
      And Alice targets "Heliod, Sun-Crowned"
      Then "Heliod, Sun-Crowned" has 1 +1/+1 counter

  @ruling:heliod-sun-crowned:ce162023 @cr:122.1a
  Rule: A counter on an enchantment waits until it is a creature

    Scenario: Underworld Dreams uses it under Opalescence
      Given Alice controls "Heliod, Sun-Crowned" and "Underworld Dreams"
      And Alice has "Revitalize" and "Opalescence" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Revitalize"
      And Alice targets "Underworld Dreams"
      And Alice casts and resolves "Opalescence"
      Then "Underworld Dreams" is 4/4

  @ruling:heliod-sun-crowned:94f5f45e @cr:702.15f
  Rule: Lifelink twice is lifelink once

    Scenario: Child of Night gains two
      Given Alice controls "Heliod, Sun-Crowned" and "Child of Night"
      And Alice has unlimited mana
      When Alice activates and resolves "Heliod, Sun-Crowned" targeting "Child of Night"
      And Alice attacks Bob with "Child of Night"
      And combat damage is dealt
      Then Alice has 22 life

  @ruling:heliod-sun-crowned:911f0bae @cr:113.6
  Rule: Off the battlefield he is always a creature

    Scenario: Essence Scatter counters him
      Given Alice has "Heliod, Sun-Crowned" in hand
      And Bob has "Essence Scatter" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Heliod, Sun-Crowned"
      And Bob casts and resolves "Essence Scatter" targeting "Heliod, Sun-Crowned"
      Then "Heliod, Sun-Crowned" was countered

    Scenario: On the battlefield alone he is not
      Given Alice has "Heliod, Sun-Crowned" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Heliod, Sun-Crowned"
      Then "Heliod, Sun-Crowned" is not a creature

  @ruling:heliod-sun-crowned:5b2c37f8 @cr:614.12
  Rule: His own symbol is not counted for entry replacements

    Scenario: At four devotion he dodges Authority of the Consuls
      Given Alice controls "Serra Angel" and "Glorious Anthem"
      And Bob controls "Authority of the Consuls"
      And Alice has "Heliod, Sun-Crowned" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Heliod, Sun-Crowned"
      Then "Heliod, Sun-Crowned" is untapped and a creature

  @ruling:heliod-sun-crowned:33df8ae1 @cr:603.6b
  Rule: His own symbol is counted for entry triggers

    Scenario: At four devotion he enters as a creature
      Given Alice controls "Serra Angel" and "Glorious Anthem"
      And Bob controls "Soul Warden"
      And Alice has "Heliod, Sun-Crowned" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Heliod, Sun-Crowned"
      Then Bob has 21 life

    Scenario: With none he does not
      Given Bob controls "Soul Warden"
      And Alice has "Heliod, Sun-Crowned" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Heliod, Sun-Crowned"
      Then "Heliod, Sun-Crowned" is on the battlefield
      And Bob has 20 life
