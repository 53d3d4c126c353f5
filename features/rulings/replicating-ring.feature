Feature: Replicating Ring

  @ruling:replicating-ring:7a05182d
  Rule: The count is checked only as its trigger resolves

    Scenario: An eighth counter from proliferating waits for the upkeep
      Given Alice controls "Replicating Ring" with 7 night counters
      When Alice applies the effect "Proliferate."
      And Alice chooses "Replicating Ring"
      Then Alice controls no tokens
      When the game moves to Alice's next upkeep
      And the stack resolves
      Then Alice controls 8 snow artifact tokens

  @ruling:replicating-ring:615d6657 @cr:107.4h
  Rule: Its mana pays a snow cost

    Scenario: It pumps Boreal Centaur
      Given Alice controls "Replicating Ring" and "Boreal Centaur"
      When Alice taps "Replicating Ring" for {R}
      And Alice activates and resolves "Boreal Centaur"
      Then "Boreal Centaur" is 3/3

  @ruling:replicating-ring:ef8430f0 @cr:107.4h @cr:118.7a
  Rule: A generic discount does not touch a snow cost

    Scenario: Icehide Golem still needs the Ring's mana
      Given Alice controls "Foundry Inspector" and "Replicating Ring"
      And Alice has "Icehide Golem" in hand
      Then "Icehide Golem" would cost {S}
      When Alice taps "Replicating Ring" for {G}
      And Alice casts and resolves "Icehide Golem"
      Then Alice's mana pool is empty
      And "Icehide Golem" is on the battlefield

    Scenario: Faceless Haven still needs three snow mana under Blossoming Tortoise
      Given Alice controls "Blossoming Tortoise" and 2 "Replicating Ring"
      And Alice controls "Faceless Haven" tapped
      And Alice has "Snow-Covered Forest" in hand
      When Alice taps the first "Replicating Ring" for {G}
      And Alice taps the second "Replicating Ring" for {G}
      Then Alice cannot activate "Faceless Haven" for lack of mana
      When Alice plays "Snow-Covered Forest"
      And Alice activates and resolves "Faceless Haven"
      Then "Faceless Haven" is a creature

  @ruling:replicating-ring:fe2e92ee @cr:107.4h @cr:118.14
  Rule: Leave to spend any type of mana does not make mana snow

    Scenario: Hostage Taker's Icehide Golem takes the Ring's mana but not a Forest's
      Given Alice controls "Forest"
      And Alice controls "Replicating Ring" tapped
      And Bob controls "Icehide Golem"
      When "Hostage Taker" enters under Alice's control
      And Alice targets "Icehide Golem"
      And the stack resolves
      Then Alice cannot cast "Icehide Golem" for lack of mana
      When Alice applies the effect "Untap target artifact." targeting "Replicating Ring"
      And Alice taps "Replicating Ring" for {G}
      And Alice casts and resolves "Icehide Golem"
      Then Alice controls "Icehide Golem"

  @ruling:replicating-ring:1e0ac62d @cr:205.4g
  Rule: Snow is a supertype that other cards can count

    Scenario: Skred counts the Ring and its eight replicas
      Given it is Bob's end step
      And Alice controls "Replicating Ring" with 7 night counters
      And Bob controls "Autochthon Wurm"
      And Alice has "Skred" in hand
      And Alice has unlimited mana
      When the game moves to Alice's upkeep
      And the stack resolves
      And Alice casts and resolves "Skred" targeting "Autochthon Wurm"
      Then "Autochthon Wurm" has 9 damage

    Scenario: Tarmogoyf sees one card type in it
      Given Alice controls "Tarmogoyf"
      And Alice has "Replicating Ring" in graveyard
      Then "Tarmogoyf" is 1/2

  @ruling:replicating-ring:427c6733 @cr:107.4h
  Rule: A spell that counts snow mana can be cast without any

    @pending
    Scenario: Search for Glory gives a life for the Ring's mana
      Given Alice controls "Replicating Ring" and 2 "Plains"
      And Alice has "Search for Glory" in hand
      When Alice taps "Replicating Ring" for {W}
      And Alice casts and resolves "Search for Glory"
      Then Alice has 21 life

    @pending
    Scenario: Paid with plain lands it still searches, and gives no life
      Given Alice controls 3 "Plains"
      And the top of Alice's library is "Replicating Ring"
      And Alice has "Search for Glory" in hand
      When Alice casts and resolves "Search for Glory"
      And Alice chooses "Replicating Ring"
      Then "Replicating Ring" is in Alice's hand
      And Alice has 20 life
