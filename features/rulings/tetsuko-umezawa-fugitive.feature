Feature: Tetsuko Umezawa, Fugitive

  @ruling:tetsuko-umezawa-fugitive:df99f023 @cr:509.1h
  Rule: Shrinking a blocked creature does not free it

    Scenario: The weakened Bears stay blocked
      Given Alice controls "Tetsuko Umezawa, Fugitive", "Grizzly Bears" and "Llanowar Elves"
      And Bob controls "Hill Giant"
      When Alice attacks Bob with "Grizzly Bears" and "Llanowar Elves"
      Then Bob cannot block "Llanowar Elves" with "Hill Giant"
      When Bob blocks "Grizzly Bears" with "Hill Giant"
      And Alice applies the effect "Target creature gets -1/-0 until end of turn." targeting "Grizzly Bears"
      And combat damage is dealt
      Then Bob has 19 life
      And "Grizzly Bears" is in Alice's graveyard
