Feature: Discover, collect evidence and forage

  @cr:701.57a
  Rule: Discovering digs to a cheap enough spell, to be cast free or kept

    Scenario: The Bears are cast from under a land and a Wurm
      Given the top of Alice's library is "Forest", "Craw Wurm", "Grizzly Bears", "Hill Giant"
      When Alice applies the effect "Discover 3."
      And Alice casts "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is on the battlefield
      And the top of Alice's library is "Hill Giant"
      And Alice has no cards in exile

    Scenario: Declined, they go to hand
      Given the top of Alice's library is "Grizzly Bears"
      When Alice applies the effect "Discover 3."
      And Alice declines
      Then "Grizzly Bears" is in Alice's hand

  @cr:701.57b
  Rule: A player discovers even if nothing is found

    @pending
    Scenario: The Curator triggers on a library of lands
      Given Alice controls "Curator of Sun's Creation"
      And Alice's library is 2 "Forest"
      When Alice applies the effect "Discover 3."
      Then "Curator of Sun's Creation" has triggered 1 time

  @cr:701.57c
  Rule: The card found is the discovered card wherever it goes

    Scenario: Hit the Mother Lode pays the difference for a card kept in hand
      Given Alice has "Hit the Mother Lode" in hand
      And Alice has unlimited mana
      And the top of Alice's library is "Craw Wurm"
      When Alice casts and resolves "Hit the Mother Lode"
      And Alice declines
      Then Alice controls 4 Treasure tokens

  @cr:701.59a @cr:701.59c
  Rule: Evidence is cards of enough total mana value, and the spell knows it was collected

    @pending
    Scenario: A Giant and a Bear make six
      Given Alice has "Vitu-Ghazi Inspector" in hand
      And Alice has "Hill Giant" and "Grizzly Bears" in graveyard
      And Alice has unlimited mana
      Then Alice cannot cast "Vitu-Ghazi Inspector" using its additional cost exiling "Hill Giant"
      When Alice casts and resolves "Vitu-Ghazi Inspector" using its additional cost exiling "Hill Giant" and "Grizzly Bears"
      Then Alice has 22 life
      And Alice has 2 cards in exile

    @pending
    Scenario: Without evidence there is no bonus
      Given Alice has "Vitu-Ghazi Inspector" in hand
      And Alice has "Hill Giant" and "Grizzly Bears" in graveyard
      And Alice has unlimited mana
      When Alice casts and resolves "Vitu-Ghazi Inspector"
      Then "Vitu-Ghazi Inspector" is 1/3 and on the battlefield
      And Alice has 20 life

  @cr:701.59b
  Rule: Too little evidence cannot be collected

    @pending
    Scenario: Two mana's worth is not enough for Sample Collector
      Given Alice controls "Sample Collector"
      And Alice has "Grizzly Bears" in graveyard
      When Alice attacks Bob with "Sample Collector"
      And the stack resolves
      Then "Sample Collector" has triggered 1 time
      And "Sample Collector" has no counters
      And "Grizzly Bears" is in Alice's graveyard

  @cr:701.61a
  Rule: Foraging takes three graveyard cards or a Food

    @pending
    Scenario: Three cards buy a draw
      Given Alice has 3 cards in graveyard
      When "Treetop Sentries" enters under Alice's control
      And the stack resolves
      And Alice chooses yes
      Then Alice has 3 cards in exile
      And Alice has 1 card in hand

    @pending
    Scenario: So does a Food
      Given Alice controls 1 Food token
      And Alice has 2 cards in graveyard
      When "Treetop Sentries" enters under Alice's control
      And the stack resolves
      And Alice chooses yes
      Then Alice controls no tokens
      And Alice has 2 cards in graveyard
      And Alice has 1 card in hand
