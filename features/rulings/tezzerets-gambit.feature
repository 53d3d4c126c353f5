Feature: Tezzeret's Gambit

  @ruling:tezzerets-gambit:dcb4e437 @cr:202.3g
  Rule: The Phyrexian symbol counts as one

    Scenario: Paid with life, it is still four
      Given Alice controls 3 "Forest"
      And Alice has "Tezzeret's Gambit" in hand
      When Alice casts "Tezzeret's Gambit"
      Then "Tezzeret's Gambit" has mana value 4
      And Alice has 18 life
      When the stack resolves
      Then Alice has 2 cards in hand
