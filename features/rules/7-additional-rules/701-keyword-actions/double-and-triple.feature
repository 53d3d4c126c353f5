Feature: Double and triple

  @cr:701.10a @cr:701.10b
  Rule: Doubling power adds a bonus fixed on resolution

    Scenario: A later Giant Growth is not doubled
      Given Alice controls "Hill Giant"
      And Alice has "Unleash Fury" and "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Unleash Fury" targeting "Hill Giant"
      And Alice casts and resolves "Giant Growth" targeting "Hill Giant"
      Then "Hill Giant" is 9/6

    Scenario: The bonus survives a new base size
      Given Alice controls "Hill Giant"
      When Alice applies the effect "Double target creature's power and toughness until end of turn." targeting "Hill Giant"
      And Alice applies the effect "Target creature has base power and toughness 1/1 until end of turn." targeting "Hill Giant"
      Then "Hill Giant" is 4/4

  @cr:701.10c
  Rule: Negative power doubles downwards

    Scenario: Minus two becomes minus four
      Given Alice controls "Grizzly Bears"
      And Alice has "Unleash Fury" in hand
      And Alice has unlimited mana
      When Bob applies the effect "Target creature gets -4/-0 until end of turn." targeting "Grizzly Bears"
      And Alice casts and resolves "Unleash Fury" targeting "Grizzly Bears"
      Then "Grizzly Bears" has power -4

  @cr:701.10d
  Rule: Doubling a life total is gaining life

    @pending
    Scenario: Doubling seven life grows the Pridemate
      Given Alice controls "Ajani's Pridemate"
      And Alice has 7 life
      When Alice applies the effect "Double your life total."
      And the stack resolves
      Then Alice has 14 life
      And "Ajani's Pridemate" has 1 +1/+1 counter

  @cr:701.10e
  Rule: Doubling counters puts that many more on

    Scenario: Hardened Scales adds one to the doubling
      Given Alice controls "Grizzly Bears" with 2 +1/+1 counters
      And Alice controls "Hardened Scales"
      When Alice applies the effect "Double the number of +1/+1 counters on target creature." targeting "Grizzly Bears"
      Then "Grizzly Bears" has 5 +1/+1 counters

  @cr:701.10f
  Rule: Doubling mana adds as much again

    Scenario: Doubling Cube doubles what is left after its cost
      Given Alice controls "Doubling Cube"
      And Alice's mana pool is {G}{G}{G}{G}{G}
      When Alice taps "Doubling Cube" for mana
      Then Alice's mana pool is {G}{G}{G}{G}

  @cr:701.10g
  Rule: Doubled damage replaces the original

    Scenario: Shock deals four under Furnace of Rath
      Given Alice controls "Furnace of Rath"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts "Shock" targeting Bob
      And the top of the stack resolves
      Then Bob has 16 life
      And the stack is empty

  @cr:701.11a @cr:701.11b
  Rule: Tripling adds twice the current size as a bonus

    Scenario: The Wurm is 18/12, and 13/9 on a new base
      Given Alice controls "Craw Wurm"
      When Alice applies the effect "Triple target creature's power and toughness until end of turn." targeting "Craw Wurm"
      Then "Craw Wurm" is 18/12
      When Alice applies the effect "Target creature has base power and toughness 1/1 until end of turn." targeting "Craw Wurm"
      Then "Craw Wurm" is 13/9

  @cr:701.11c
  Rule: Negative power triples downwards

    Scenario: Minus one becomes minus three while toughness grows
      Given Alice controls "Grizzly Bears"
      When Bob applies the effect "Target creature gets -3/-0 until end of turn." targeting "Grizzly Bears"
      And Alice applies the effect "Triple target creature's power and toughness until end of turn." targeting "Grizzly Bears"
      Then "Grizzly Bears" has power -3 and toughness 6
