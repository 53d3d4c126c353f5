Feature: Ledger Shredder

  @ruling:ledger-shredder:4410f3f0
  Rule: Spells from before it arrived count, itself included

    Scenario: The next spell makes it connive
      Given the top of Alice's library is "Grizzly Bears"
      And Alice has "Ledger Shredder" and "Angel's Mercy" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ledger Shredder"
      And Alice casts and resolves "Angel's Mercy"
      Then "Ledger Shredder" has 1 +1/+1 counter
      And "Grizzly Bears" is in Alice's graveyard

  @ruling:ledger-shredder:5e938640 @cr:701.50a
  Rule: No discard means no counter

    Scenario: Alice can neither draw nor discard
      Given Alice controls "Ledger Shredder"
      And Bob controls "Spirit of the Labyrinth"
      And the top of Alice's library is "Shock"
      And Alice has "Angel's Mercy" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Draw a card."
      And Alice casts and resolves "Shock" targeting Bob
      And Alice casts and resolves "Angel's Mercy"
      Then "Ledger Shredder" has triggered 1 time
      And "Ledger Shredder" has no +1/+1 counters

  @ruling:ledger-shredder:b721dba0 @cr:701.50b
  Rule: It connives even after leaving

    Scenario: Killed in response, it still loots
      Given Alice controls "Ledger Shredder"
      And the top of Alice's library is "Grizzly Bears"
      And Alice has "Shock" and "Angel's Mercy" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And Alice casts "Angel's Mercy"
      And Alice applies the effect "Destroy target creature." targeting "Ledger Shredder"
      And the stack resolves
      Then "Grizzly Bears" is in Alice's graveyard
      And "Ledger Shredder" is in Alice's graveyard
