Feature: Main phase

  @cr:505.1a
  Rule: Only the first main phase is precombat

    Scenario: A Saga gets no lore counter in the main phase added by Relentless Assault
      Given Alice controls "History of Benalia" with 1 lore counter
      And Alice has "Relentless Assault" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Relentless Assault"
      And the game moves to the end step
      Then it is Alice's end step
      And "History of Benalia" has 1 lore counter

    Scenario: Every later main phase is postcombat
      Given a custom card:
        """
        Dusk Tally {W}
        Enchantment
        At the beginning of each of your postcombat main phases, you gain 1 life.
        """
      And Alice controls "Dusk Tally"
      And Alice has "Relentless Assault" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Relentless Assault"
      And the game moves to the end step
      Then Alice has 22 life

  @cr:505.1b
  Rule: "Second main phase" counts main phases in this turn

    Scenario: A third main phase is not a second one
      Given a custom card:
        """
        Noon Tally {W}
        Enchantment
        At the beginning of your second main phase, you gain 1 life.
        """
      And Alice controls "Noon Tally"
      And Alice has "Relentless Assault" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Relentless Assault"
      And the game moves to the end step
      Then Alice has 21 life

  @cr:505.2
  Rule: A main phase ends on a round of passes with an empty stack

    Scenario: Bob's spell in reply to a pass keeps the phase open
      Given Bob has "Lightning Bolt" in hand
      And Alice has "Grizzly Bears" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Alice passes priority
      And Bob casts and resolves "Lightning Bolt" targeting Alice
      Then Alice has 17 life
      And Alice can cast "Grizzly Bears"
      When Alice passes priority
      And Bob passes priority
      Then it is Alice's beginning of combat step

  @cr:505.4 @cr:505.6
  Rule: Sagas advance as the precombat main phase begins, and then the active player gets priority

    Scenario: Only Alice's Saga advances
      Given it is Alice's draw step
      And Alice controls "History of Benalia" with 1 lore counter
      And Bob controls "History of Benalia" with 1 lore counter
      When the game moves to the first main phase
      Then Alice's "History of Benalia" has 2 lore counters
      And Bob's "History of Benalia" has 1 lore counter
      And the stack has 1 object
      And Alice has priority

  @cr:505.6a
  Rule: Slow spells belong to the active player's main phases

    Scenario: Alice can cast a creature after combat and Bob cannot
      Given Alice has "Grizzly Bears" in hand
      And Bob has "Hill Giant" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When the game moves to the end of combat step
      Then Alice cannot cast "Grizzly Bears"
      When combat ends
      Then Alice can cast "Grizzly Bears"
      And Bob cannot cast "Hill Giant"

  @cr:505.6b
  Rule: The turn's one land can be played in either main phase

    Scenario: A land is played after combat
      Given Alice has "Forest" in hand
      When the game moves to the second main phase
      And Alice plays "Forest"
      Then "Forest" is on the battlefield

    Scenario: But not one in each
      Given Alice has "Forest" and "Island" in hand
      When Alice plays "Forest"
      And the game moves to the second main phase
      Then Alice cannot play "Island"
