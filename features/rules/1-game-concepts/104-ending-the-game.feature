Feature: Ending the game

  @cr:104.1 @cr:104.2b
  Rule: A stated win ends the game on the spot

    Scenario: The Bolt still on the stack never resolves
      Given Alice has 3 life
      And Bob has "Lightning Bolt" in hand
      And Bob has unlimited mana
      When Bob casts "Lightning Bolt" targeting Alice
      And Alice applies the effect "You win the game."
      Then Alice has won the game
      And Alice has 3 life

    Scenario: Felidar Sovereign wins at forty life
      Given Alice controls "Felidar Sovereign"
      And Alice has 40 life
      When the game moves to Alice's upkeep
      And the stack resolves
      Then Alice has won the game

  @cr:104.2a @cr:104.3a
  Rule: Conceding loses, and the last player left wins whatever effects say

    Scenario: Alice wins through Platinum Angel when Bob concedes
      Given Bob controls "Platinum Angel"
      When Bob concedes
      Then Bob has lost the game
      And Alice has won the game

    Scenario: With two players left the game goes on
      Given the players are Alice, Bob and Carol
      When Bob concedes
      Then Bob has lost the game
      And the game is not over

  @cr:104.2c
  Rule: The last team in the game wins, every player of it

    Scenario: Alice and Bob both win when the other team leaves, despite their Abyssal Persecutor
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice controls "Abyssal Persecutor"
      When Carol concedes
      Then Alice has won the game
      And Bob has won the game

  @cr:104.3b
  Rule: A player with no life left loses when priority would next be given

    Scenario: Lightning Bolt finishes a player at three
      Given Bob has 3 life
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting Bob
      Then Bob has lost the game

    Scenario: Dipping below zero within one effect is survived
      Given Alice has 2 life
      When Alice applies the effect "You lose 3 life. You gain 5 life."
      Then Alice has 4 life
      And the game is not over

  @cr:104.3c
  Rule: Drawing more cards than the library holds loses

    Scenario: The last card is drawn and then the game is lost
      Given Alice's library is "Forest"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      Then "Forest" is in Alice's hand
      And Alice has lost the game

    Scenario: Emptying the library exactly is safe
      Given Alice's library is "Forest", "Island"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      Then Alice has 2 cards in hand
      And the game is not over

  @cr:104.3d
  Rule: Ten poison counters lose the game

    Scenario: The tenth is fatal and the ninth is not
      Given Bob has 8 poison counters
      When Alice applies the effect "Target player gets a poison counter." targeting Bob
      Then the game is not over
      When Alice applies the effect "Target player gets a poison counter." targeting Bob
      Then Bob has lost the game

  @cr:104.3e
  Rule: An effect can make a player lose outright

    Scenario: Door to Nothingness ignores Bob's twenty life
      Given Alice controls "Door to Nothingness"
      And Alice has unlimited mana
      When Alice activates and resolves "Door to Nothingness" targeting Bob
      Then Bob has lost the game

  @cr:104.3j
  Rule: Twenty-one combat damage from one commander loses

    Scenario: Bob loses with life to spare
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda" with 19 +1/+1 counters
      And "Isamaru, Hound of Konda" is Alice's commander
      When Alice attacks Bob with "Isamaru, Hound of Konda"
      And combat damage is dealt
      Then Bob has 19 life
      And Bob has lost the game

    Scenario: Twenty is not enough
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda" with 18 +1/+1 counters
      And "Isamaru, Hound of Konda" is Alice's commander
      When Alice attacks Bob with "Isamaru, Hound of Konda"
      And combat damage is dealt
      Then Bob has 20 life
      And the game is not over

  @cr:104.4a
  Rule: When everyone loses together nobody wins

    Scenario: Flame Rift kills both players
      Given Alice has 4 life
      And Bob has 2 life
      And Alice has "Flame Rift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Flame Rift"
      Then the game is a draw
      And Alice has not won the game

  @cr:104.4b
  Rule: An endless loop of compulsory actions is a draw

    Scenario: A creature that must keep flickering itself draws the game
      Given a custom card:
        """
        Restless Shade {1}{W}
        Creature — Spirit
        When this creature enters, exile it, then return it to the battlefield under its owner's control.
        1/1
        """
      And Alice has "Restless Shade" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Restless Shade"
      Then the game is a draw

    @cr:732.4
    Scenario: Three Oblivion Rings with nothing else to exile draw the game
      Given Alice has 3 "Oblivion Ring" in hand
      And Alice has unlimited mana
      When Alice casts and resolves the first "Oblivion Ring"
      And Alice casts and resolves the second "Oblivion Ring"
      And Alice casts and resolves the third "Oblivion Ring"
      Then the game is a draw

    @cr:732.5 @example:732.5:1
    Scenario: Bob need not use his Seal of Cleansing on a looping artifact
      Given a custom card:
        """
        Restless Cog {1}
        Artifact
        When this artifact enters, exile it, then return it to the battlefield under its owner's control.
        """
      And Bob controls "Seal of Cleansing"
      When "Restless Cog" enters under Alice's control
      Then Bob can activate "Seal of Cleansing" targeting "Restless Cog"
      When the stack resolves
      Then the game is a draw
      And "Seal of Cleansing" is on the battlefield

    Scenario: A loop that counts its rounds runs to its end
      Given a custom card:
        """
        Weary Shade {1}{W}
        Creature — Spirit
        When this creature enters, exile it, then return it to the battlefield under its owner's control unless 80 or more creatures entered this turn.
        1/1
        """
      When "Weary Shade" enters under Alice's control
      And the stack resolves
      Then "Weary Shade" is in exile
      And the game is not over

    Scenario: A loop that can be declined is no draw
      Given a custom card:
        """
        Fickle Shade {1}{W}
        Creature — Spirit
        When this creature enters, you may exile it, then return it to the battlefield under its owner's control.
        1/1
        """
      And Alice has "Fickle Shade" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fickle Shade"
      And Alice chooses yes
      And Alice chooses no
      Then "Fickle Shade" has triggered 2 times
      And the game is not over

  @cr:104.4c
  Rule: An effect can declare a draw

    Scenario: The game ends with both players healthy
      When Alice applies the effect "The game is a draw."
      Then the game is a draw

  @cr:104.4d
  Rule: Teams that all lose at once draw

    Scenario: Flame Rift finishes both teams, however far below zero each ends
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice has 8 life
      And Carol has 1 life
      And Alice has "Flame Rift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Flame Rift"
      Then the game is a draw
      And Alice has not won the game

  @cr:104.4g
  Rule: A draw for all of a team's players is a draw for the team

    Scenario: A declared draw leaves neither team the winner, whichever is ahead
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Carol has 1 life
      When Alice applies the effect "The game is a draw."
      Then the game is a draw
      And Bob has not won the game
      And Dave has not lost the game

  @cr:104.5
  Rule: A player who loses leaves the game

    Scenario: Bob's enchantment and his turn go with him
      Given the players are Alice, Bob and Carol
      And Bob has 3 life
      And Bob controls "Night of Souls' Betrayal"
      And Alice controls "Grizzly Bears"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting Bob
      Then "Grizzly Bears" is 2/2
      When the turn ends
      Then it is Carol's turn

  @cr:104.6
  Rule: Karn Liberated starts the game over

    @pending
    Scenario: Life totals and hands are dealt afresh
      Given Alice controls "Karn Liberated"
      And "Karn Liberated" has 14 loyalty
      And Alice has 2 life
      And Bob has 7 life
      When Alice activates and resolves the "-14" ability of "Karn Liberated"
      Then Alice has 20 life
      And Bob has 20 life
      And Alice controls no planeswalkers

  @cr:104.4b
  Rule: A mandatory loop that shuffles an empty library is a draw

    Scenario: An empty library is shuffled for ever
      Given a custom card:
        """
        Dizzy Shade {2}
        Creature — Spirit
        When this creature enters, shuffle your library. Exile this creature, then return it to the battlefield under its owner's control.
        1/1
        """
      And Alice's library is empty
      When "Dizzy Shade" enters under Alice's control
      And the stack resolves
      Then the game is a draw
