Feature: Emblems

  @cr:114.1 @cr:114.2 @cr:114.4 @cr:113.6p
  Rule: An emblem works from the command zone for the player who got it

    Scenario: Elspeth is gone and her emblem lifts later creatures
      Given Alice controls "Elspeth, Sun's Champion"
      And "Elspeth, Sun's Champion" has 7 loyalty
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice activates and resolves the "-7" ability of "Elspeth, Sun's Champion"
      And Alice casts and resolves "Grizzly Bears"
      Then Alice has 1 emblem
      And "Elspeth, Sun's Champion" is in Alice's graveyard
      And "Grizzly Bears" is 4/4
      And "Grizzly Bears" has flying

    Scenario: An emblem given to Bob is Bob's
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      When Alice applies the effect targeting Bob:
        """
        Target player gets an emblem with "Creatures you control get +1/+0."
        """
      Then Bob has 1 emblem
      And "Hill Giant" is 4/3
      And "Grizzly Bears" is 2/2

  @cr:114.3
  Rule: An emblem has no color

    Scenario: A red spell's emblem damages a creature with protection from red
      Given a custom card:
        """
        Lasting Ember {R}
        Sorcery
        You get an emblem with "At the beginning of your end step, this emblem deals 2 damage to each creature."
        """
      And Bob controls "Kor Firewalker"
      And Alice has "Lasting Ember" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lasting Ember"
      And the game moves to the end step
      And the stack resolves
      Then "Kor Firewalker" is in Bob's graveyard

  @cr:114.5
  Rule: An emblem is not a permanent

    Scenario: Exiling every permanent leaves it working
      Given Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice applies the effect:
        """
        You get an emblem with "Creatures you control get +1/+1."
        """
      And Alice applies the effect "Exile all permanents."
      And Alice casts and resolves "Grizzly Bears"
      Then Alice has 1 emblem
      And "Grizzly Bears" is 3/3
