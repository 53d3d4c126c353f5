Feature: Grazilaxx, Illithid Scholar

  @ruling:grazilaxx-illithid-scholar:ed30b83d @cr:509.3c
  Rule: The creature is returned before damage

    Scenario: Neither side is hurt
      Given Alice controls "Grazilaxx, Illithid Scholar" and "Grizzly Bears"
      And Bob controls "Hill Giant"
      When Alice attacks Bob with "Grizzly Bears"
      And Bob blocks "Grizzly Bears" with "Hill Giant"
      And the stack resolves
      And Alice chooses yes
      And combat ends
      Then Alice has "Grizzly Bears" in hand
      And "Hill Giant" has 0 damage
