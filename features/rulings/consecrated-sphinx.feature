Feature: Consecrated Sphinx

  @ruling:consecrated-sphinx:c0682958 @cr:603.5
  Rule: It is two cards or none

    Scenario: Accepting draws two
      Given Alice controls "Consecrated Sphinx"
      When Bob applies the effect "Draw a card."
      And the stack resolves
      And Alice chooses yes
      Then Alice has 2 cards in hand

    Scenario: Declining draws none
      Given Alice controls "Consecrated Sphinx"
      When Bob applies the effect "Draw a card."
      And the stack resolves
      And Alice chooses no
      Then "Consecrated Sphinx" has triggered 1 time
      And Alice has no cards in hand

  @ruling:consecrated-sphinx:9b039ad9 @cr:121.2 @cr:603.5
  Rule: Each card drawn is its own trigger and its own choice

    Scenario: Alice accepts one of two
      Given Alice controls "Consecrated Sphinx"
      When Bob applies the effect "Draw two cards."
      And the stack resolves
      And Alice chooses yes
      And Alice chooses no
      Then "Consecrated Sphinx" has triggered 2 times
      And Alice has 2 cards in hand

  @ruling:consecrated-sphinx:3f691ddd
  Rule: Opposing Sphinxes feed each other until someone stops

    Scenario: Bob accepts and Alice ends it by declining
      Given Alice controls "Consecrated Sphinx"
      And Bob controls "Consecrated Sphinx"
      When Alice applies the effect "Draw a card."
      And the stack resolves
      And Bob chooses yes
      And Alice chooses no
      And Alice chooses no
      Then Bob has 2 cards in hand
      And Alice has 1 card in hand
      And Alice's "Consecrated Sphinx" has triggered 2 times
