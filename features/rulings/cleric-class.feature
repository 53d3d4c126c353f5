Feature: Cleric Class

  @ruling:cleric-class:c3c2f94c @cr:608.2h
  Rule: The life follows the toughness that the creature has once it is back

    Scenario: Under Glorious Anthem the Bears are worth three life, plus one for the Class
      Given Alice controls "Cleric Class" and "Glorious Anthem"
      And Alice has "Grizzly Bears" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves the "{3}{W}" ability of "Cleric Class"
      And Alice activates and resolves the "{4}{W}" ability of "Cleric Class"
      Then Alice has 24 life

  @ruling:cleric-class:4f88199e @cr:119.9
  Rule: One gain is one trigger, whatever its size

    Scenario: Five life gives one counter
      Given Alice controls "Cleric Class" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves the "{3}{W}" ability of "Cleric Class"
      And Alice applies the effect "You gain 4 life."
      And the stack resolves
      Then Alice has 25 life
      And "Grizzly Bears" has 1 +1/+1 counter

  @ruling:cleric-class:f6d7fa19 @cr:702.15e @cr:119.9
  Rule: Each lifelinker's combat damage is one gain, however it is spread

    Scenario: Two lifelinkers give two extra life and two counters
      Given Alice controls "Cleric Class" and 2 "Child of Night"
      And Alice has unlimited mana
      When Alice activates and resolves the "{3}{W}" ability of "Cleric Class"
      And Alice attacks Bob with 2 "Child of Night"
      And combat ends
      Then Alice has 26 life
      And "Cleric Class" has triggered 2 times

    Scenario: One lifelinker that hits two blockers gives one of each
      Given Alice controls "Cleric Class" and "Child of Night"
      And Bob controls "Wall of Wood" and "Ornithopter"
      And Alice has unlimited mana
      When Alice activates and resolves the "{3}{W}" ability of "Cleric Class"
      And Alice attacks Bob with "Child of Night"
      And Bob blocks "Child of Night" with "Wall of Wood" and "Ornithopter"
      And combat damage is dealt
      And Alice assigns 1 damage to "Wall of Wood" and 1 damage to "Ornithopter"
      And the stack resolves
      Then Alice has 23 life
      And "Child of Night" has 1 +1/+1 counter

  @ruling:cleric-class:bd17a1b3 @cr:704.3
  Rule: A creature dealt lethal damage as the life is gained dies before the counter

    Scenario: The lifelinker that trades cannot be saved
      Given Alice controls "Cleric Class", "Vampire Nighthawk" and "Grizzly Bears"
      And Bob controls "Phantom Monster"
      And Alice has unlimited mana
      When Alice activates and resolves the "{3}{W}" ability of "Cleric Class"
      And Alice attacks Bob with "Vampire Nighthawk"
      And Bob blocks "Vampire Nighthawk" with "Phantom Monster"
      And combat ends
      Then "Vampire Nighthawk" is in Alice's graveyard
      And Alice has 23 life
      And "Grizzly Bears" has 1 +1/+1 counter
