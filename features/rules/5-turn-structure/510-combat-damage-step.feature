Feature: Combat damage step

  @cr:510.1 @cr:510.1a
  Rule: A creature assigns its power, and nothing if that is below one

    Scenario: Negative power neither hurts nor heals
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      And Bob applies the effect "Target creature gets -4/-0 until end of turn." targeting "Grizzly Bears"
      And combat damage is dealt
      Then Bob has 17 life

  @cr:510.1b
  Rule: An unblocked creature hits what it attacks, or nothing if that is gone

    Scenario: Damage meant for Jace does not pass to Bob
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Bob controls "Jace Beleren"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice attacks "Jace Beleren" with "Hill Giant"; Bob with "Grizzly Bears"
      And Alice casts and resolves "Lightning Bolt" targeting "Jace Beleren"
      And combat damage is dealt
      Then Bob has 18 life

  @cr:510.1c
  Rule: A blocked creature divides its damage freely among its blockers

    @example:510.1c:1
    Scenario: Elvish Regrower can make any split
      Given Alice controls "Elvish Regrower"
      And Bob controls "Vampire Spawn" and "Helpful Hunter"
      When Alice attacks Bob with "Elvish Regrower"
      And Bob blocks "Elvish Regrower" with "Vampire Spawn" and "Helpful Hunter"
      And combat damage is dealt
      Then Alice can assign 4 damage to "Helpful Hunter"
      And Alice can assign 4 damage to "Vampire Spawn"
      And Alice can assign 1 damage to "Vampire Spawn" and 3 damage to "Helpful Hunter"
      And Alice can assign 2 damage to "Vampire Spawn" and 2 damage to "Helpful Hunter"
      When Alice assigns 3 damage to "Vampire Spawn" and 1 damage to "Helpful Hunter"
      Then Bob controls no creatures

    Scenario: A single blocker takes it all
      Given Alice controls "Craw Wurm"
      And Bob controls "Darksteel Myr"
      When Alice attacks Bob with "Craw Wurm"
      And Bob blocks "Craw Wurm" with "Darksteel Myr"
      And combat damage is dealt
      Then "Darksteel Myr" has 6 damage
      And Bob has 20 life

  @cr:510.1d
  Rule: A blocker divides its damage freely among those it blocks

    Scenario: Palace Guard picks the Elves
      Given Alice controls "Grizzly Bears" and "Llanowar Elves"
      And Bob controls "Palace Guard"
      When Alice attacks Bob with "Grizzly Bears" and "Llanowar Elves"
      And Bob blocks "Grizzly Bears" with "Palace Guard"; "Llanowar Elves" with "Palace Guard"
      And combat damage is dealt
      And Bob assigns 1 damage to "Llanowar Elves"
      Then "Llanowar Elves" is in Alice's graveyard
      And "Grizzly Bears" has 0 damage

  @cr:510.1d
  Rule: A blocker assigns only to attackers that it blocks and that are still in combat

    Scenario: Its whole damage goes to the attacker that is left
      Given Alice controls "Craw Wurm" and "Hill Giant"
      And Bob controls "Foriysian Brigade"
      When Alice attacks Bob with "Craw Wurm" and "Hill Giant"
      And Bob blocks "Craw Wurm" with "Foriysian Brigade"; "Hill Giant" with "Foriysian Brigade"
      And Alice applies the effect "Remove target creature from combat." targeting "Craw Wurm"
      And combat damage is dealt
      Then "Hill Giant" has 2 damage
      And "Craw Wurm" has 0 damage

  @cr:510.1e
  Rule: An assignment that breaks the rules is refused

    Scenario: Damage can be neither held back nor sent past the blockers
      Given Alice controls "Craw Wurm"
      And Bob controls "Grizzly Bears" and "Llanowar Elves"
      When Alice attacks Bob with "Craw Wurm"
      And Bob blocks "Craw Wurm" with "Grizzly Bears" and "Llanowar Elves"
      And combat damage is dealt
      Then Alice cannot assign 2 damage to "Grizzly Bears" and 1 damage to "Llanowar Elves"
      And Alice cannot assign 2 damage to "Grizzly Bears", 1 damage to "Llanowar Elves" and 3 damage to Bob
      And Alice can assign 5 damage to "Grizzly Bears" and 1 damage to "Llanowar Elves"

  @cr:510.2
  Rule: Combat damage is dealt all at once, with no window after assigning

    Scenario: Two Bears kill each other
      Given Alice controls "Grizzly Bears"
      And Bob controls "Runeclaw Bear"
      When Alice attacks Bob with "Grizzly Bears"
      And Bob blocks "Grizzly Bears" with "Runeclaw Bear"
      And combat damage is dealt
      Then "Grizzly Bears" is in Alice's graveyard
      And "Runeclaw Bear" is in Bob's graveyard
      And the stack is empty

    Scenario: A lifelink blocker saves Bob from lethal damage
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Bob controls "Child of Night"
      And Bob has 3 life
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      And Bob blocks "Grizzly Bears" with "Child of Night"
      And combat damage is dealt
      Then Bob has 2 life
      And the game is not over

  @cr:510.3 @cr:510.3a
  Rule: Damage triggers and death triggers are stacked together before priority

    Scenario: The damage trigger may resolve ahead of the death trigger
      Given Alice controls "Scroll Thief" and "Doomed Dissenter"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Scroll Thief" and "Doomed Dissenter"
      And Bob blocks "Doomed Dissenter" with "Grizzly Bears"
      And combat damage is dealt
      And Alice orders "Scroll Thief" to resolve first
      Then the stack is the triggered ability of "Scroll Thief" and the triggered ability of "Doomed Dissenter"
      And Alice has priority

  @cr:510.4
  Rule: First strike adds an earlier damage step

    Scenario: Youthful Knight kills before it is hit
      Given Alice controls "Youthful Knight"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Youthful Knight"
      And Bob blocks "Youthful Knight" with "Grizzly Bears"
      And combat ends
      Then "Grizzly Bears" is in Bob's graveyard
      And "Youthful Knight" is on the battlefield

    Scenario: Double strike hits in both and the others in the second
      Given Alice controls "Fencing Ace" and "Hill Giant"
      When Alice attacks Bob with "Fencing Ace" and "Hill Giant"
      And the game moves to the first-strike damage step
      Then Bob has 19 life
      When combat damage is dealt
      Then Bob has 15 life

    Scenario: Gaining first strike between the steps loses no damage
      Given Alice controls "Youthful Knight" and "Hill Giant"
      When Alice attacks Bob with "Youthful Knight" and "Hill Giant"
      And the game moves to the first-strike damage step
      And Alice applies the effect "Target creature gains first strike until end of turn." targeting "Hill Giant"
      And combat damage is dealt
      Then Bob has 15 life

  @cr:510.1c
  Rule: A creature that may assign damage as though unblocked gives it all to the player or all to its blocker

    Scenario: Lone Wolf hits Bob past its blocker, and is still dealt damage
      Given Alice controls "Lone Wolf"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Lone Wolf"
      And Bob blocks "Lone Wolf" with "Grizzly Bears"
      And combat damage is dealt
      And Alice chooses yes
      Then Bob has 18 life
      And "Grizzly Bears" has 0 damage
      And "Lone Wolf" died

    Scenario: Lone Wolf fights its blocker if Alice declines
      Given Alice controls "Lone Wolf"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Lone Wolf"
      And Bob blocks "Lone Wolf" with "Grizzly Bears"
      And combat damage is dealt
      And Alice chooses no
      Then Bob has 20 life
      And "Grizzly Bears" died

  @cr:510.1c
  Rule: An attacker that may ignore its blockers assigns to them or past them, as its controller likes

    Scenario: Thorn Elemental deals all its damage to Bob
      Given Alice controls "Thorn Elemental"
      And Bob controls "Hill Giant"
      When Alice attacks Bob with "Thorn Elemental"
      And Bob blocks "Thorn Elemental" with "Hill Giant"
      And combat damage is dealt
      And Alice chooses yes
      Then Bob has 13 life
      And "Hill Giant" has 0 damage

    Scenario: Thorn Elemental deals all its damage to the blocker
      Given Alice controls "Thorn Elemental"
      And Bob controls "Hill Giant"
      When Alice attacks Bob with "Thorn Elemental"
      And Bob blocks "Thorn Elemental" with "Hill Giant"
      And combat damage is dealt
      And Alice chooses no
      Then Bob has 20 life
      And "Hill Giant" died

    Scenario: Unblocked, it leaves nothing to decide
      Given Alice controls "Thorn Elemental"
      When Alice attacks Bob with "Thorn Elemental"
      And combat damage is dealt
      Then Bob has 13 life
      And Alice has no choice to make

  @cr:613.11
  Rule: An effect can make creatures assign combat damage by toughness

    Scenario: Doran deals five, and a Savannah Lions deals one
      Given Alice controls "Doran, the Siege Tower" and "Savannah Lions"
      When Alice attacks Bob with "Doran" and "Savannah Lions"
      And combat damage is dealt
      Then Bob has 14 life
      And "Doran" has power 0

  @cr:510.1c
  Rule: A blocked creature assigns all its damage, and only to its blockers

    Scenario: The Giant assigns neither two nor four, and none to Bob
      Given Alice controls "Hill Giant"
      And Bob controls "Grizzly Bears" and "Gray Ogre"
      When Alice attacks Bob with "Hill Giant"
      And Bob blocks "Hill Giant" with "Grizzly Bears" and "Gray Ogre"
      And combat damage is dealt
      Then Alice cannot assign 1 damage to "Grizzly Bears" and 1 damage to "Gray Ogre"
      And Alice cannot assign 2 damage to "Grizzly Bears" and 2 damage to "Gray Ogre"
      And Alice can assign 3 damage to "Grizzly Bears" and 0 damage to "Gray Ogre"
