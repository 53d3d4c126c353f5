Feature: What effects find, what they wait for, and the order of their parts

  @cr:730.3c
  Rule: Only the cards of a merged permanent count as that permanent afterwards

    Scenario: Another artifact card is returned, and neither card of the pile is on offer
      Given a custom card:
        """
        Tin Mimic {2}
        Artifact Creature — Beast
        Mutate {1}
        3/3
        """
      And Alice controls "Myr Retriever"
      And Alice has "Tin Mimic" in hand
      And Alice has "Bonesplitter" and "Ornithopter" in graveyard
      And Alice has unlimited mana
      When Alice casts and resolves "Tin Mimic" using mutate targeting "Myr Retriever"
      And Alice puts "Tin Mimic" on top
      And Bob applies the effect "Destroy all creatures."
      Then Alice must choose from "Bonesplitter" and "Ornithopter"
      When Alice targets "Bonesplitter"
      And the stack resolves
      Then "Bonesplitter" is in Alice's hand
      And Alice has "Tin Mimic" and "Myr Retriever" in graveyard

    Scenario: Returning it from the graveyard brings both cards and no stranger
      Given a custom card:
        """
        Tin Mimic {2}
        Artifact Creature — Beast
        Mutate {1}
        3/3
        """
      And a custom card:
        """
        Salvage Bell {2}
        Artifact
        Whenever a creature you control dies, return that card from your graveyard to your hand.
        """
      And Alice controls "Grizzly Bears" and "Salvage Bell"
      And Alice has "Tin Mimic" in hand
      And Alice has "Hill Giant" in graveyard
      And Alice has unlimited mana
      When Alice casts and resolves "Tin Mimic" using mutate targeting "Grizzly Bears"
      And Bob applies the effect "Destroy all creatures."
      And the stack resolves
      Then Alice has "Tin Mimic" and "Grizzly Bears" in hand
      And "Hill Giant" is in Alice's graveyard

    Scenario: A merged creature on the battlefield helps the others and not itself
      Given a custom card:
        """
        Pack Mimic {2}
        Creature — Beast
        Mutate {1}
        Other creatures you control get +1/+1.
        3/3
        """
      And Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Pack Mimic" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Pack Mimic" using mutate targeting "Grizzly Bears"
      And Alice puts "Pack Mimic" on the bottom
      Then "Grizzly Bears" is 2/2
      And "Hill Giant" is 4/4

  @cr:702.26b @cr:716.2a
  Rule: A Class that is phased out gains no level

    Scenario: Wizard Class phases out in response and comes back at level one
      Given Alice controls "Wizard Class"
      And Alice has unlimited mana
      When Alice activates the "{2}{U}" ability of "Wizard Class"
      And Alice applies the effect "Target permanent phases out." targeting "Wizard Class"
      And the stack resolves
      Then Alice has 0 cards in hand
      When the game moves to Alice's next upkeep
      Then "Wizard Class" is not phased out
      And "Wizard Class" is level 1

    Scenario: A Class that only changes hands in response still gains the level
      Given Alice controls "Wizard Class"
      And Alice has unlimited mana
      When Alice activates the "{2}{U}" ability of "Wizard Class"
      And Bob applies the effect "Gain control of target permanent." targeting "Wizard Class"
      And the stack resolves
      Then "Wizard Class" is level 2
      And Bob has 2 cards in hand
      And Alice has 0 cards in hand

  @cr:608.2f
  Rule: Reveals from one library for two objects are made one after the other

    Scenario: Bob finds a different creature for each of the two that he lost
      Given Alice has "Divergent Transformations" in hand
      And Alice has unlimited mana
      And Bob controls "Grizzly Bears" and "Hill Giant"
      And Bob's library is "Serra Angel", "Craw Wurm"
      When Alice casts and resolves "Divergent Transformations" targeting "Grizzly Bears" and "Hill Giant"
      Then Bob controls "Serra Angel" and "Craw Wurm"

    Scenario: Each player finds one in their own library
      Given Alice has "Divergent Transformations" in hand
      And Alice has unlimited mana
      And Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice's library is "Forest", "Serra Angel"
      And Bob's library is "Craw Wurm", "Ornithopter"
      When Alice casts and resolves "Divergent Transformations" targeting "Grizzly Bears" and "Hill Giant"
      Then Alice controls "Serra Angel"
      And Bob controls "Craw Wurm"
      And Bob's library is "Ornithopter"

  @cr:122.1a
  Rule: Counters that change only one number are told apart by their sign

    Scenario: Alice removes the one that adds toughness
      Given Alice controls "Hill Giant" with 1 +0/+1 counter
      And "Hill Giant" has 1 -0/-1 counter
      When Alice applies the effect "Remove a counter from target creature." targeting "Hill Giant"
      And Alice chooses the option "+0/+1"
      Then "Hill Giant" is 3/2

    Scenario: Alice removes the one that takes toughness away
      Given Alice controls "Hill Giant" with 1 +0/+1 counter
      And "Hill Giant" has 1 -0/-1 counter
      When Alice applies the effect "Remove a counter from target creature." targeting "Hill Giant"
      And Alice chooses the option "-0/-1"
      Then "Hill Giant" is 3/4

    Scenario: Alice removes one of each sign that changes power, from among four kinds
      Given Alice controls "Hill Giant" with 2 +1/+0 counters
      And "Hill Giant" has 1 -1/-0 counter
      And "Hill Giant" has 1 +0/+2 counter
      And "Hill Giant" has 1 -2/-1 counter
      When Alice applies the effect "Remove two counters from target creature." targeting "Hill Giant"
      And Alice chooses the option "+1/+0"
      And Alice chooses the option "-1/-0"
      Then "Hill Giant" is 2/4

  @cr:611.3a
  Rule: A condition about some of a group keeps up with the group

    Scenario: The bonus begins when a second creature is tapped
      Given a custom card:
        """
        Rust Banner {2}
        Artifact
        Tapped creatures you control get +0/+2 as long as two or more of those creatures are tapped.
        """
      And Alice controls "Rust Banner" and "Llanowar Elves" and "Birds of Paradise"
      When Alice taps "Llanowar Elves" for mana
      Then "Llanowar Elves" is 1/1
      When Alice taps "Birds of Paradise" for {G}
      Then "Llanowar Elves" is 1/3

  @cr:701.48a
  Rule: Learning fetches only a Lesson that the player owns outside the game

    Scenario: A Lesson in exile or a graveyard stays there
      Given a custom card:
        """
        First Primer {1}
        Sorcery — Lesson
        You gain 1 life.
        """
      And Alice has "First Primer" in exile
      And Alice has "First Primer" in graveyard
      When Alice applies the effect "Learn."
      Then Alice has 0 cards in hand

    Scenario: A Lesson that has been fetched and cast cannot be fetched again
      Given a custom card:
        """
        First Primer {1}
        Sorcery — Lesson
        You gain 1 life.
        """
      And Alice has unlimited mana
      When "First Primer" enters under Alice's control
      And Alice applies the effect "Learn."
      And Alice chooses "First Primer"
      And Alice casts and resolves "First Primer"
      And Alice applies the effect "Learn."
      Then "First Primer" is in Alice's graveyard
      And Alice has 21 life

    Scenario: Bob cannot take Alice's Lesson
      Given a custom card:
        """
        First Primer {1}
        Sorcery — Lesson
        You gain 1 life.
        """
      When "First Primer" enters under Alice's control
      And Bob applies the effect "Learn."
      Then Bob has 0 cards in hand
      And Alice has 0 cards in hand

  @cr:611.3a
  Rule: A condition about what a player did this turn holds as soon as they do it

    Scenario: An opponent casts a spell
      Given a custom card:
        """
        Wary Hound {2}
        Creature — Dog
        This creature gets +2/+2 as long as an opponent has cast a spell this turn.
        1/1
        """
      And Alice controls "Wary Hound"
      And Bob has "Opt" in hand
      And Bob has unlimited mana
      Then "Wary Hound" is 1/1
      When Bob casts "Opt"
      Then "Wary Hound" is 3/3
      When the turn ends
      Then "Wary Hound" is 1/1

    Scenario: An opponent draws a second card
      Given a custom card:
        """
        Wary Hound {2}
        Creature — Dog
        This creature gets +2/+2 as long as an opponent has drawn two or more cards this turn.
        1/1
        """
      And Alice controls "Wary Hound"
      When Bob applies the effect "Draw a card."
      And Alice applies the effect "Draw two cards."
      Then "Wary Hound" is 1/1
      When Bob applies the effect "Draw a card."
      Then "Wary Hound" is 3/3

    Scenario: An opponent loses a third life
      Given a custom card:
        """
        Wary Hound {2}
        Creature — Dog
        This creature gets +2/+2 as long as an opponent lost 3 or more life this turn.
        1/1
        """
      And Alice controls "Wary Hound"
      When Bob applies the effect "You lose 2 life."
      Then "Wary Hound" is 1/1
      When Bob applies the effect "You lose 1 life."
      Then "Wary Hound" is 3/3

    Scenario: An opponent searches and finds nothing
      Given a custom card:
        """
        Wary Hound {2}
        Creature — Dog
        This creature gets +2/+2 as long as an opponent searched their library this turn.
        1/1
        """
      And Alice controls "Wary Hound"
      Then "Wary Hound" is 1/1
      When Bob applies the effect "Search your library for a land card and put it into your hand."
      Then "Wary Hound" is 3/3

  @cr:608.2f
  Rule: What needs the top card is done in full for one object before the next

    Scenario: Two creatures bring two different cards to hand
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And the top of Alice's library is "Shock", "Opt", "Forest"
      When Alice applies the effect "For each creature you control, reveal the top card of your library and put that card into your hand."
      Then Alice has "Shock" and "Opt" in hand
      And the top of Alice's library is "Forest"

    Scenario: Each creature's reveal is paid for by its own card
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And the top of Alice's library is "Shock", "Craw Wurm", "Forest"
      When Alice applies the effect "For each creature you control, reveal the top card of your library, put that card into your hand, then you lose life equal to its mana value."
      Then Alice has 13 life

    Scenario: The first offer is over once the second card is cast
      Given Alice controls 2 "Grizzly Bears"
      And the top of Alice's library is "Divination", "Ornithopter"
      When Alice applies the effect "For each creature you control, exile the top card of your library and you may cast that card without paying its mana cost."
      And Alice casts "Ornithopter"
      Then Alice cannot cast "Divination"
      And "Divination" is in exile
