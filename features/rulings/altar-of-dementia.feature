Feature: Altar of Dementia

  @ruling:altar-of-dementia:7ac8e569 @cr:608.2h
  Rule: It uses the power the creature last had

    Scenario: Pumped Bears mill five
      Given Alice controls "Altar of Dementia" and "Grizzly Bears"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      And Alice activates and resolves "Altar of Dementia" targeting Bob
      Then Bob has 5 cards in graveyard

  @ruling:altar-of-dementia:42f17804 @cr:701.17b @cr:704.5b
  Rule: Milling more than the library holds is not a loss

    Scenario: Bob loses only when he next draws
      Given Alice controls "Altar of Dementia" and "Craw Wurm"
      And Bob's library is 2 "Forest"
      And Alice has unlimited mana
      When Alice activates and resolves "Altar of Dementia" targeting Bob
      Then Bob has 2 cards in graveyard
      And the game is not over
      When the game moves to Bob's draw step
      Then Bob has lost the game
