Feature: Orcish Bowmasters

  @ruling:orcish-bowmasters:60729fa8 @cr:701.47a
  Rule: Amassing two kinds gives one Army both types

    Scenario: Zombies after Orcs make an Orc Zombie Army
      Given Alice has "Orcish Bowmasters" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Orcish Bowmasters"
      And Alice targets Bob
      And Alice applies the effect "Amass Zombies 2."
      Then Alice controls 1 3/3 Orc Zombie Army token

  @ruling:orcish-bowmasters:b2ec4458 @cr:121.5
  Rule: Putting a card into the hand is not a draw

    Scenario: Only the true draw is punished
      Given Alice controls "Orcish Bowmasters"
      When Bob applies the effect "Put the top card of your library into your hand."
      Then "Orcish Bowmasters" has not triggered
      When Bob applies the effect "Draw a card."
      Then "Orcish Bowmasters" has triggered 1 time

  @ruling:orcish-bowmasters:d5634d0c @cr:701.47a
  Rule: A new Army enters as 0/0 before its counters

    Scenario: Elemental Bond misses an Army that ends up 3/3
      Given Alice controls "Elemental Bond"
      And Alice controls 2 "Glorious Anthem"
      When "Orcish Bowmasters" enters under Alice's control
      And Alice targets Bob
      And the stack resolves
      Then Alice controls 1 3/3 Army token
      And "Elemental Bond" has triggered 1 time

  @ruling:orcish-bowmasters:4c86fafb @cr:701.47a
  Rule: With several Armies the controller picks one

    Scenario: A changeling takes the counter
      Given Alice controls "Woodland Changeling"
      And Alice has "Orcish Bowmasters" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Amass Zombies 1."
      And "Universal Automaton" enters under Alice's control
      And Alice casts and resolves "Orcish Bowmasters"
      And Alice targets Bob
      And Alice chooses "Universal Automaton"
      Then "Universal Automaton" has 1 +1/+1 counter
      And "Woodland Changeling" has 1 +1/+1 counter

  @ruling:orcish-bowmasters:5906d03f @cr:608.2b
  Rule: No Army is amassed if the target is gone

    Scenario: The Elves are bounced in response
      Given Bob controls "Llanowar Elves"
      When "Orcish Bowmasters" enters under Alice's control
      And Alice targets "Llanowar Elves"
      And Alice applies the effect "Return target permanent to its owner's hand." targeting "Llanowar Elves"
      And the stack resolves
      Then Alice controls no tokens
      And "Orcish Bowmasters" has triggered 1 time

  @ruling:orcish-bowmasters:8e4def74 @cr:701.47a
  Rule: Amass makes an Army only if there is none

    Scenario: A second trigger grows the same token
      Given Alice has "Orcish Bowmasters" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Orcish Bowmasters"
      And Alice targets Bob
      And Bob applies the effect "Draw a card."
      And Alice targets Bob
      And the stack resolves
      Then Alice controls 1 token
      And Alice controls 1 2/2 black Orc Army token

  @ruling:orcish-bowmasters:b03271dd @cr:701.47c
  Rule: The amassed Army is the one chosen, with or without new counters

    Scenario: Under Solemnity, Foray of Orcs still deals the Army's one damage
      Given Bob controls "Hill Giant"
      And Alice has "Orcish Bowmasters", "Solemnity" and "Foray of Orcs" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Orcish Bowmasters"
      And Alice targets Bob
      And Alice casts and resolves "Solemnity"
      And Alice casts and resolves "Foray of Orcs"
      Then Alice controls 1 1/1 Army token
      And "Hill Giant" has 1 damage

    Scenario: Of two Armies, the one that Alice picks sets the damage
      Given Bob controls "Colossal Dreadmaw"
      And Alice has "Orcish Bowmasters" and "Foray of Orcs" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Orcish Bowmasters"
      And Alice targets Bob
      And "Woodland Changeling" enters under Alice's control
      And Alice casts and resolves "Foray of Orcs"
      And Alice chooses "Woodland Changeling"
      Then "Colossal Dreadmaw" has 4 damage
