Feature: Green Sun's Zenith

  @ruling:green-suns-zenith:bf6d1d74 @ruling:green-suns-zenith:70e25a25 @cr:701.6a
  Rule: Unless it resolves, it is not shuffled in

    Scenario: Countered, it goes to the graveyard
      Given Alice has "Green Sun's Zenith" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Green Sun's Zenith" with X=1
      And Bob casts and resolves "Counterspell" targeting "Green Sun's Zenith"
      Then Alice has "Green Sun's Zenith" in graveyard

    Scenario: Resolved, it goes to the library
      Given Alice has "Green Sun's Zenith" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Green Sun's Zenith" with X=1
      Then "Green Sun's Zenith" is in Alice's library

  @ruling:green-suns-zenith:c7e8ffd1 @cr:701.24a
  Rule: Cast by an opponent, it is that opponent who searches and does all the shuffling

    Scenario: Through Knowledge Pool Bob finds his own creature, and the Zenith goes to Alice's library
      Given it is Bob's turn
      And the top of Alice's library is "Green Sun's Zenith"
      And Bob's library is 3 "Island", "Dryad Arbor"
      And Bob has "Ornithopter" in hand
      When "Knowledge Pool" enters under Bob's control
      And the stack resolves
      And Bob casts "Ornithopter"
      And the top of the stack resolves
      And Bob casts "Green Sun's Zenith" with X=0
      And the stack resolves
      And Bob chooses "Dryad Arbor"
      Then Bob controls "Dryad Arbor"
      And "Green Sun's Zenith" is in Alice's library
      And Bob's library was shuffled
      And Alice's library was shuffled

    Scenario: Bob's Cosi's Trickster does not see Alice shuffle
      Given it is Bob's turn
      And the top of Alice's library is "Green Sun's Zenith"
      And Bob controls "Cosi's Trickster"
      And Bob has "Ornithopter" in hand
      When "Knowledge Pool" enters under Bob's control
      And the stack resolves
      And Bob casts "Ornithopter"
      And the top of the stack resolves
      And Bob casts "Green Sun's Zenith" with X=0
      And the stack resolves
      Then "Green Sun's Zenith" is in Alice's library
      And "Cosi's Trickster" has not triggered
