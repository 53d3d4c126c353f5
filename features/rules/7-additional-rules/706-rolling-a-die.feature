Feature: Rolling a die

  @cr:706.1 @cr:706.1a @cr:706.4
  Rule: A die has the stated number of faces, and the text says how to use the roll

    Scenario: A d4 gains from one to four life
      When Alice applies the effect "Roll a d4. You gain life equal to the result."
      Then it is possible that Alice has 21 life
      And it is possible that Alice has 24 life

  @cr:706.2
  Rule: Modifiers turn the natural roll into the result

    @pending
    Scenario: Three cards in hand lift a twelve into the scry row
      Given Alice has "Diviner's Portent" in hand
      And Alice has 3 cards in hand
      And Alice has unlimited mana
      And the top of Alice's library is "Forest", "Island"
      When Alice casts and resolves "Diviner's Portent" with X=1
      And Alice rolls 12
      And Alice keeps nothing on top
      Then "Island" is in Alice's hand

  @cr:706.2a
  Rule: A modifier can be optional and have a cost

    @pending
    Scenario: Alice pays a life to make a five a six
      Given Alice controls "Night Shift of the Living Dead"
      When Alice applies the effect "Roll a six-sided die. You gain life equal to the result."
      And Alice rolls 5
      And Alice pays
      And Alice chooses the option "increase"
      And the stack resolves
      Then Alice has 25 life
      And Alice controls 1 Zombie token

  @cr:706.2b
  Rule: Rerolls come before increases and decreases

    @pending
    Scenario: The bonus is added to the second roll
      Given a custom card:
        """
        Loaded Cup {1}
        Artifact
        After you roll a die, you may reroll it. Do this only once each turn.
        """
      And Alice controls "Loaded Cup"
      When Alice applies the effect "Roll a d6 and add 2. You gain life equal to the result."
      And Alice rolls 1
      And Alice chooses yes
      And Alice rolls 4
      Then Alice has 26 life

  @cr:706.3 @cr:706.3a
  Rule: The row that holds the result is the one that happens

    Scenario: A nine on Contact Other Plane draws two
      Given Alice has "Contact Other Plane" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Contact Other Plane"
      And Alice rolls 9
      Then Alice has 2 cards in hand

    Scenario: A twenty draws three
      Given Alice has "Contact Other Plane" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Contact Other Plane"
      And Alice rolls 20
      Then Alice has 3 cards in hand

  @cr:706.3b
  Rule: The roll and its table are one ability

    Scenario: The row's effect is done when the one trigger has resolved
      Given a custom card:
        """
        Dicing Friar {1}{W}
        Creature — Human Cleric
        When this creature enters, roll a d20.
        1—9 | You gain 1 life.
        10—20 | You gain 5 life.
        1/1
        """
      When "Dicing Friar" enters under Alice's control
      And the top of the stack resolves
      And Alice rolls 10
      Then Alice has 25 life
      And the stack is empty
      And "Dicing Friar" has 1 triggered ability

  @cr:706.3c
  Rule: Rolling again uses the same die and table

    @pending
    Scenario: Delina's second roll makes a second token
      Given Alice controls "Delina, Wild Mage" and "Grizzly Bears"
      When Alice attacks Bob with "Delina"
      And Alice targets "Grizzly Bears"
      And the stack resolves
      And Alice rolls 15
      And Alice chooses yes
      And Alice rolls 14
      Then Alice controls 2 attacking tokens

  @cr:706.5
  Rule: Doubles are two equal results

    @pending
    Scenario: A pair of threes gives Celebr-8000 double strike
      Given Alice controls "Celebr-8000"
      When the game moves to the beginning of combat step
      And the stack resolves
      And Alice rolls 3
      And Alice rolls 3
      Then "Celebr-8000" has double strike

  @cr:706.6
  Rule: An ignored roll never happened

    @pending
    Scenario: Pixie Guide throws away the lower of two rolls
      Given Alice controls "Pixie Guide" and "Brazen Dwarf"
      When Alice applies the effect "Roll a d20. You gain life equal to the result."
      And Alice rolls 3
      And Alice rolls 11
      And the stack resolves
      Then Alice has 31 life
      And Bob has 19 life

  @cr:706.8 @cr:706.8a @cr:706.8c
  Rule: Stored results stay on the permanent for its other ability to read

    @pending
    Scenario: Three fours give Centaur of Attention +3/+3
      When "Centaur of Attention" enters under Alice's control
      And the stack resolves
      And Alice rolls 4
      And Alice rolls 4
      And Alice rolls 4
      And Alice rolls 1
      And Alice rolls 2
      Then "Centaur of Attention" is 6/6

  @cr:706.1a
  Rule: A die has the results from 1 to its number of sides

    Scenario: A six-sided die shows neither 0 nor 7
      When Alice applies the effect "Roll a d6. You gain life equal to the result."
      Then Alice cannot roll 0
      And Alice cannot roll 7
      And Alice can roll 6
      And Alice can roll 1
