Feature: Scry, surveil, fateseal and clash

  @cr:701.22a
  Rule: Scrying sorts cards between the top and the bottom

    Scenario: The Giant stays and the Bears go under
      Given the top of Alice's library is "Grizzly Bears", "Hill Giant"
      When Alice applies the effect "Scry 2."
      And Alice keeps "Hill Giant" on top
      Then the top of Alice's library is "Hill Giant"
      And the bottom of Alice's library is "Grizzly Bears"

  @cr:701.22b @cr:701.22d
  Rule: Scry 0 is no scry, but scrying an empty library is

    Scenario: The Elves grow only for the second
      Given Alice controls "Chance-Met Elves"
      And Alice's library is empty
      When Alice applies the effect "Scry 0."
      And the stack resolves
      Then "Chance-Met Elves" has no counters
      When Alice applies the effect "Scry 1."
      And the stack resolves
      Then "Chance-Met Elves" has 1 +1/+1 counter

  @cr:701.22b
  Rule: Scrying 0 is not scrying

    Scenario: Only the scry of 1 triggers
      Given a custom card:
        """
        Seer Ledger {1}
        Artifact
        Whenever you scry, you gain 1 life.
        """
      And Alice controls "Seer Ledger"
      When Alice applies the effect "Scry X." with X=0
      And Alice applies the effect "Surveil 1."
      Then "Seer Ledger" has not triggered
      When Alice applies the effect "Scry 1."
      Then "Seer Ledger" has triggered 1 time

  @cr:701.22c
  Rule: Players who scry together decide in turn order

    Scenario: Alice decides before Bob, though the effect is his
      Given the top of Alice's library is "Grizzly Bears"
      And the top of Bob's library is "Hill Giant"
      When Bob applies the effect "Each player scries 1."
      And Alice keeps nothing on top
      And Bob keeps "Hill Giant" on top
      Then the bottom of Alice's library is "Grizzly Bears"
      And the top of Bob's library is "Hill Giant"

  @cr:701.25a
  Rule: Surveilling sorts cards between the top and the graveyard

    Scenario: The Giant stays and the Bears are binned
      Given the top of Alice's library is "Grizzly Bears", "Hill Giant"
      When Alice applies the effect "Surveil 2."
      And Alice keeps "Hill Giant" on top
      Then the top of Alice's library is "Hill Giant"
      And "Grizzly Bears" is in Alice's graveyard

  @cr:701.25b
  Rule: Extra cards seen are surveilled too

    @pending
    Scenario: Enhanced Surveillance bins three with surveil 1
      Given Alice controls "Enhanced Surveillance"
      When Alice applies the effect "Surveil 1."
      And Alice keeps nothing on top
      Then Alice has 3 cards in graveyard

  @cr:701.25c @cr:701.25d
  Rule: Surveil 0 is no surveil, but surveilling an empty library is

    Scenario: The Spybug grows only for the second
      Given Alice controls "Dimir Spybug"
      And Alice's library is empty
      When Alice applies the effect "Surveil 0."
      And the stack resolves
      Then "Dimir Spybug" has no counters
      When Alice applies the effect "Surveil 1."
      And the stack resolves
      Then "Dimir Spybug" has 1 +1/+1 counter

  @cr:701.29a
  Rule: Fatesealing sorts an opponent's library

    Scenario: Alice buries Bob's Angel
      Given the top of Bob's library is "Serra Angel", "Forest"
      When Alice applies the effect "Fateseal 2."
      And Alice chooses "Serra Angel"
      Then the top of Bob's library is "Forest"
      And the bottom of Bob's library is "Serra Angel"

  @cr:701.30a @cr:701.30b @cr:701.30c @cr:701.30d
  Rule: Both players reveal and may bury a card, and only a higher mana value wins

    Scenario: Alice wins with a Giant that she then buries
      Given the top of Alice's library is "Hill Giant"
      And the top of Bob's library is "Grizzly Bears"
      When "Oaken Brawler" enters under Alice's control
      And the stack resolves
      And Alice puts "Hill Giant" on the bottom
      And Bob puts "Grizzly Bears" on top
      Then "Oaken Brawler" has 1 +1/+1 counter
      And the bottom of Alice's library is "Hill Giant"
      And the top of Bob's library is "Grizzly Bears"

    Scenario: A Giant beats a Bear wherever the cards end up
      Given the top of Alice's library is "Hill Giant"
      And the top of Bob's library is "Grizzly Bears"
      When "Oaken Brawler" enters under Alice's control
      And the stack resolves
      Then "Oaken Brawler" has 1 +1/+1 counter
      And it is possible that the bottom of Bob's library is "Grizzly Bears"
      And it is possible that the top of Bob's library is "Grizzly Bears"

    Scenario: A tie is no win
      Given the top of Alice's library is "Runeclaw Bear"
      And the top of Bob's library is "Grizzly Bears"
      When "Oaken Brawler" enters under Alice's control
      And the stack resolves
      Then "Grizzly Bears" was revealed
      And "Oaken Brawler" has no counters
