Feature: Champion of Lambholt

  @ruling:champion-of-lambholt:7f77284d @cr:509.1b
  Rule: It works from home

    Scenario: A smaller creature cannot block the Bears
      Given Alice controls "Champion of Lambholt" with 2 +1/+1 counters
      And Alice controls "Grizzly Bears"
      And Bob controls "Llanowar Elves"
      When Alice attacks Bob with "Grizzly Bears"
      Then Bob cannot block "Grizzly Bears" with "Llanowar Elves"

  @ruling:champion-of-lambholt:6331ae6b @cr:509.1h @cr:506.4a
  Rule: Power is compared only as blocks are declared

    Scenario: Growing it afterwards leaves the Bears blocked
      Given Alice controls "Champion of Lambholt" with 1 +1/+1 counter
      And Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant" and "Llanowar Elves"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      Then Bob cannot block "Grizzly Bears" with "Llanowar Elves"
      When Bob blocks "Grizzly Bears" with "Hill Giant"
      And Alice casts and resolves "Giant Growth" targeting "Champion of Lambholt"
      And combat ends
      Then Bob has 20 life
      And Alice has "Grizzly Bears" in graveyard
