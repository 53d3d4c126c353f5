Feature: Rishkar, Peema Renegade

  @ruling:rishkar-peema-renegade:62b38724
  Rule: He can target himself

    Scenario: He and the Bears grow
      Given Alice controls "Grizzly Bears"
      And Alice has "Rishkar, Peema Renegade" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rishkar, Peema Renegade"
      And Alice targets "Rishkar, Peema Renegade" and "Grizzly Bears"
      Then "Rishkar, Peema Renegade" has 1 +1/+1 counter
      And "Grizzly Bears" has 1 +1/+1 counter

  @ruling:rishkar-peema-renegade:01f135ec @cr:115.3
  Rule: One creature cannot be both targets

    Scenario: The Bears get one counter at most
      Given Alice controls "Grizzly Bears"
      And Alice has "Rishkar, Peema Renegade" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rishkar, Peema Renegade"
      Then Alice cannot target "Grizzly Bears" and "Grizzly Bears"
      When Alice targets "Grizzly Bears"
      Then "Grizzly Bears" has 1 +1/+1 counter

  @ruling:rishkar-peema-renegade:35982173
  Rule: Any kind of counter grants the mana ability

    Scenario: A shrunken Giant taps for green
      Given Alice controls "Rishkar, Peema Renegade"
      And Alice controls "Hill Giant" with 1 -1/-1 counter
      When Alice taps "Hill Giant" for mana
      Then Alice's mana pool is {G}
