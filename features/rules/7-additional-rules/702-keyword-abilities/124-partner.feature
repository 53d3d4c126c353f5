Feature: Partner

  @cr:702.124c
  Rule: The color identities of two commanders are combined

    Scenario: Command Tower makes the colors of both
      Given it is a Commander game
      And "Rograkh, Son of Rohgahh" is Alice's commander
      And "Ishai, Ojutai Dragonspeaker" is Alice's commander
      And Alice has "Command Tower" in hand
      When Alice plays "Command Tower"
      Then "Command Tower" could produce {W}, {U} and {R}
      When Alice taps "Command Tower" for {R}
      Then Alice's mana pool is {R}

  @cr:702.124d
  Rule: Each commander has its own tax

    Scenario: Casting one does not make the other dearer
      Given it is a Commander game
      And "Rograkh, Son of Rohgahh" is Alice's commander
      And "Ishai, Ojutai Dragonspeaker" is Alice's commander
      When Alice casts and resolves "Rograkh, Son of Rohgahh"
      And Bob applies the effect "Destroy target creature." targeting "Rograkh, Son of Rohgahh"
      And Alice chooses yes
      Then "Rograkh, Son of Rohgahh" would cost {2}
      And "Ishai, Ojutai Dragonspeaker" would cost {2}{W}{U}

  @cr:702.124e
  Rule: "Your commander" is either of the two

    Scenario: Controlling one of them is enough
      Given a custom card:
        """
        Loyal Page {W}
        Creature — Human
        As long as you control your commander, this creature gets +2/+2.
        1/1
        """
      And it is a Commander game
      And "Ishai, Ojutai Dragonspeaker" is Alice's commander
      And "Rograkh, Son of Rohgahh" is Alice's commander
      And Alice controls "Loyal Page"
      When Alice casts and resolves "Rograkh, Son of Rohgahh"
      Then "Loyal Page" is 3/3

  @cr:702.124j
  Rule: "Partner with" lets a player fetch the named card

    Scenario: Ley Weaver finds Lore Weaver for Bob
      Given Alice has "Ley Weaver" in hand
      And the top of Bob's library is "Lore Weaver"
      And Alice has unlimited mana
      When Alice casts and resolves "Ley Weaver"
      And Alice targets Bob
      And Bob chooses "Lore Weaver"
      Then "Lore Weaver" is in Bob's hand
