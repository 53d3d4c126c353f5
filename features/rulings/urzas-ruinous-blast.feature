Feature: Urza's Ruinous Blast

  @ruling:urzas-ruinous-blast:397c80ef @cr:205.4e
  Rule: A legend is needed to cast it but not to resolve it

    Scenario: Isamaru dies in response
      Given Bob controls "Grizzly Bears"
      And Alice has "Urza's Ruinous Blast" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Urza's Ruinous Blast"
      When "Isamaru, Hound of Konda" enters under Alice's control
      And Alice casts "Urza's Ruinous Blast"
      And Alice applies the effect "Destroy target creature." targeting "Isamaru, Hound of Konda"
      And the stack resolves
      Then "Grizzly Bears" is in exile

  @ruling:urzas-ruinous-blast:fd07320d @cr:205.4e
  Rule: Several may be cast in a turn

    Scenario: Two Blasts each exile something
      Given Alice controls "Isamaru, Hound of Konda"
      And Bob controls "Grizzly Bears"
      And Alice has 2 "Urza's Ruinous Blast" in hand
      And Alice has unlimited mana
      When Alice casts and resolves the first "Urza's Ruinous Blast"
      And "Hill Giant" enters under Bob's control
      And Alice casts and resolves the second "Urza's Ruinous Blast"
      Then "Grizzly Bears" is in exile
      And "Hill Giant" is in exile
