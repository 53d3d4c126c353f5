Feature: Create, investigate, populate, amass and incubate

  @cr:701.7a
  Rule: Creating puts the described tokens onto the battlefield

    Scenario: Raise the Alarm makes two Soldiers that enter
      Given Alice controls "Soul Warden"
      And Alice has "Raise the Alarm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Raise the Alarm"
      Then Alice controls 2 1/1 white Soldier creature tokens
      And Alice has 22 life

  @cr:701.7b
  Rule: Creation replacements see a token before continuous effects, entry replacements after

    Scenario: A Soldier that will be an artifact brings no Thopter
      Given Alice controls "Stridehangar Automaton" and "Mycosynth Lattice"
      When Alice applies the effect "Create a 1/1 white Soldier creature token."
      Then Alice controls 1 artifact token
      And Alice controls no Thopter tokens

    Scenario: The same Soldier does enter tapped as an artifact
      Given Alice controls "Mycosynth Lattice" and "Root Maze"
      When Alice applies the effect "Create a 1/1 white Soldier creature token."
      Then Alice controls 1 tapped Soldier token

  @cr:701.16a
  Rule: Investigating makes a Clue

    Scenario: The Inspector's Clue is cashed for a card
      Given Alice has unlimited mana
      When "Thraben Inspector" enters under Alice's control
      And the stack resolves
      And Alice activates and resolves the "Clue" token
      Then Alice has 1 card in hand
      And Alice controls no tokens

  @cr:701.36a
  Rule: Populating copies one of your creature tokens

    Scenario: Alice copies her Beast and cannot copy her Bears or Bob's Angel
      Given Alice controls 1 3/3 green Beast creature token
      And Alice controls 1 1/1 white Soldier creature token
      And Alice controls "Grizzly Bears"
      And Bob controls 1 4/4 white Angel creature token
      When Alice applies the effect "Populate."
      Then Alice must choose from the "Beast" token and the "Soldier" token
      When Alice chooses the "Beast" token
      Then Alice controls 2 Beast tokens

  @cr:701.36b
  Rule: Without a creature token, populating makes nothing

    Scenario: A Treasure is not copied
      Given Alice controls 1 Treasure token
      When Alice applies the effect "You gain 1 life. Populate."
      Then Alice controls 1 token
      And Alice has 21 life

  @cr:701.47a
  Rule: Amassing makes an Army if needed, grows it and adds the type

    Scenario: Zombies then Orcs make one Zombie Orc Army
      When Alice applies the effect "Amass Zombies 2."
      And Alice applies the effect "Amass Orcs 1."
      Then Alice controls 1 creature
      And Alice controls 1 3/3 black Zombie Orc Army token

  @cr:701.47b
  Rule: A player has amassed even if no counter could be added

    @pending
    Scenario: The trigger fires under Solemnity
      Given a custom card:
        """
        War Drum {1}
        Artifact
        Whenever you amass, you gain 2 life.
        """
      And Alice controls "War Drum" and "Solemnity"
      When Alice applies the effect "Amass Orcs 2."
      And the stack resolves
      Then Alice controls no creatures
      And Alice has 22 life

  @cr:701.47c
  Rule: The amassed Army is the one chosen

    Scenario: Surrounded by Orcs mills for the grown Army's power
      Given Alice has "Surrounded by Orcs" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Amass Orcs 2."
      And Alice casts and resolves "Surrounded by Orcs" targeting Bob
      Then Bob has 5 cards in graveyard

  @cr:701.53a @cr:701.53b
  Rule: Incubating makes an artifact with counters that transforms into a creature

    @pending
    Scenario: The Incubator hatches as a 3/3
      Given Alice has unlimited mana
      When Alice applies the effect "Incubate 3."
      Then the "Incubator" token has 3 +1/+1 counters
      And Alice controls no creatures
      When Alice activates and resolves the "Incubator" token
      Then Alice controls 1 3/3 colorless Phyrexian artifact creature token
