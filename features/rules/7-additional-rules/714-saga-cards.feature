Feature: Saga cards

  @cr:714.1a
  Rule: A Saga creature's other abilities do not depend on its chapters

    Scenario: It flies from the first chapter on
      Given a custom card:
        """
        Tale of the Heron {2}{W}
        Enchantment Creature — Saga Bird
        I, II — You gain 2 life.
        Flying
        2/2
        """
      When "Tale of the Heron" enters under Alice's control
      Then "Tale of the Heron" has flying and 1 lore counter
      And the stack has 1 object

  @cr:714.2 @cr:714.2a @cr:714.3 @cr:714.3a
  Rule: A Saga enters with a lore counter, which triggers chapter one

    Scenario: The Knight comes from a trigger
      Given Alice has "History of Benalia" in hand
      And Alice has unlimited mana
      When Alice casts "History of Benalia"
      And the top of the stack resolves
      Then "History of Benalia" has 1 lore counter
      And the stack is the triggered ability of "History of Benalia"
      When the stack resolves
      Then Alice controls 1 Knight token

  @cr:714.2b @cr:714.2c
  Rule: A chapter triggers whenever counters carry the Saga up to or past its number

    Scenario: Two counters at once trigger chapters two and three
      Given Alice controls "History of Benalia" with 1 lore counter
      When Alice applies the effect "Put two lore counters on target enchantment." targeting "History of Benalia"
      Then the stack has 2 objects
      When the stack resolves
      Then Alice controls 1 Knight token

    Scenario: Removing a counter triggers nothing, and putting it back repeats the chapter
      Given Alice controls "History of Benalia" with 2 lore counters
      When Alice applies the effect "Remove a lore counter from target enchantment." targeting "History of Benalia"
      Then the stack is empty
      When Alice applies the effect "Put a lore counter on target enchantment." targeting "History of Benalia"
      And the stack resolves
      Then Alice controls 1 Knight token

  @cr:714.2b
  Rule: Only lore counters reach chapters

    Scenario: Another kind of counter triggers nothing
      Given Alice controls "History of Benalia"
      When Alice applies the effect "Put a charge counter on target enchantment." targeting "History of Benalia"
      Then "History of Benalia" has 1 charge counter
      And "History of Benalia" has not triggered

  @cr:714.2d @cr:714.4
  Rule: A Saga is sacrificed after its highest chapter has left the stack

    Scenario: History of Benalia ends after chapter three resolves
      Given Alice controls "History of Benalia" with 2 lore counters
      And it is Alice's draw step
      When the game moves to the main phase
      Then "History of Benalia" is on the battlefield
      When the top of the stack resolves
      Then "History of Benalia" was sacrificed
      And the stack is empty

    Scenario: A four-chapter Saga outlasts its third
      Given Alice controls "Summon: Choco/Mog" with 2 lore counters
      And it is Alice's draw step
      When the game moves to the main phase
      And the stack resolves
      Then "Summon: Choco/Mog" is on the battlefield
      And "Summon: Choco/Mog" has 3 lore counters

  @cr:714.2e
  Rule: The final chapter ability is the one with the highest number

    @pending
    Scenario: Narci drains only for chapter three
      Given Alice controls "Narci, Fable Singer"
      And Alice controls "History of Benalia" with 1 lore counter
      When Alice applies the effect "Put a lore counter on target enchantment." targeting "History of Benalia"
      And the stack resolves
      Then Bob has 20 life
      When Alice applies the effect "Put a lore counter on target enchantment." targeting "History of Benalia"
      And the stack resolves
      Then Bob has 17 life

  @cr:714.3b
  Rule: A Saga with read ahead starts at the chosen chapter

    Scenario: The Elder Dragon War goes straight to its Dragon
      Given Alice has "The Elder Dragon War" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "The Elder Dragon War"
      And Alice chooses 3
      Then Alice controls 1 Dragon token
      And Bob has 20 life
      And "The Elder Dragon War" is in Alice's graveyard

  @cr:714.3c
  Rule: Only its controller's first main phase advances a Saga

    Scenario: Nothing is added in the second main phase or in Bob's turn
      Given Alice controls "History of Benalia" with 1 lore counter
      When the game moves to Bob's end step
      Then "History of Benalia" has 1 lore counter
      When the game moves to Alice's main phase
      Then "History of Benalia" has 2 lore counters

  @cr:714.3c @cr:714.4
  Rule: A Saga without chapter abilities neither advances nor ends

    Scenario: A blanked History of Benalia sits still
      Given Alice controls "History of Benalia" with 1 lore counter
      And it is Alice's draw step
      When Bob applies the effect "Target enchantment loses all abilities until end of turn." targeting "History of Benalia"
      And the game moves to the main phase
      Then it is Alice's main phase
      And "History of Benalia" is on the battlefield
      And "History of Benalia" has 1 lore counter

  @cr:714.4
  Rule: A finished Saga waits only for its own chapter abilities

    Scenario: It is sacrificed while another Saga's chapter is still on the stack
      Given it is Alice's draw step
      And Alice controls "History of Benalia" with 2 lore counters
      And Alice controls "The Eldest Reborn"
      When the game moves to the main phase
      And Alice orders "History of Benalia" to resolve first
      And the top of the stack resolves
      Then "History of Benalia" was sacrificed
      And the stack has 1 object
