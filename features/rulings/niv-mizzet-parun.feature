Feature: Niv-Mizzet, Parun

  @ruling:niv-mizzet-parun:ebe5be31 @cr:121.2
  Rule: Each card drawn is a trigger, aimed after all are drawn

    Scenario: Two cards, two pings
      Given Alice controls "Niv-Mizzet, Parun"
      And Bob controls "Llanowar Elves"
      When Alice applies the effect "Draw two cards."
      And Alice targets Bob
      And Alice targets "Llanowar Elves"
      And the stack resolves
      Then Bob has 19 life
      And "Llanowar Elves" is in Bob's graveyard

  @ruling:niv-mizzet-parun:7176d5be @cr:121.5
  Rule: Taking a card without drawing deals no damage

    Scenario: Only the true draw triggers
      Given Alice controls "Niv-Mizzet, Parun"
      When Alice applies the effect "Put the top card of your library into your hand."
      Then "Niv-Mizzet, Parun" has not triggered
      When Alice applies the effect "Draw a card."
      Then "Niv-Mizzet, Parun" has triggered 1 time

  @ruling:niv-mizzet-parun:0f61498f @cr:603.3
  Rule: The draw and its ping both precede the spell

    Scenario: The Elves die before Giant Growth saves them
      Given Alice controls "Niv-Mizzet, Parun"
      And Bob controls "Llanowar Elves"
      And Bob has "Giant Growth" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Giant Growth" targeting "Llanowar Elves"
      And Alice targets "Llanowar Elves"
      Then "Llanowar Elves" is in Bob's graveyard
      And Alice has 1 card in hand

  @ruling:niv-mizzet-parun:f1917b5c @cr:117.3b
  Rule: The drawn card can answer the spell

    Scenario: A fresh Counterspell stops Lava Axe
      Given it is Bob's turn
      And Alice controls "Niv-Mizzet, Parun"
      And the top of Alice's library is "Counterspell"
      And Bob has "Lava Axe" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Lava Axe" targeting Alice
      And the top of the stack resolves
      And Alice targets Bob
      And Alice casts and resolves "Counterspell" targeting "Lava Axe"
      And Alice targets Bob
      Then "Lava Axe" was countered
      And Alice has 20 life
