Feature: Venture into the dungeon and the Ring

  @cr:701.49a @cr:701.49b
  Rule: Venturing starts a dungeon, then follows its arrows

    @pending
    Scenario: Two ventures reach the Goblin Lair
      When Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Phandelver"
      And the stack resolves
      And Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Goblin"
      And the stack resolves
      Then Alice controls 1 Goblin token

  @cr:701.49c
  Rule: Venturing from the last room starts a new dungeon

    @pending
    Scenario: The Tomb opens while the Mine's last room is still on the stack
      When Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Phandelver"
      And the stack resolves
      And Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Tunnels"
      And the stack resolves
      And Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Pool"
      And the stack resolves
      And Alice applies the effect "Venture into the dungeon."
      And Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Annihilation"
      And the stack resolves
      Then Bob has 18 life
      And Alice has 1 card in hand

  @cr:701.49d
  Rule: Venturing into Undercity starts there, or continues the current dungeon

    @pending
    Scenario: The initiative opens Undercity and finds a land
      Given the top of Alice's library is "Forest"
      When Alice applies the effect "You take the initiative."
      And the stack resolves
      And Alice chooses "Forest"
      Then "Forest" is in Alice's hand

    @pending
    Scenario: It moves Alice on through the Mine instead
      When Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Phandelver"
      And the stack resolves
      And Alice applies the effect "You take the initiative."
      And the stack resolves
      And Alice chooses the option "Goblin"
      Then Alice controls 1 Goblin token

  @cr:701.54a
  Rule: Each temptation picks the one Ring-bearer

    @pending
    Scenario: The Ring passes from the Bears to the Giant
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      When Alice applies the effect "The Ring tempts you."
      And Alice chooses "Grizzly Bears"
      Then "Grizzly Bears" is legendary
      When Alice applies the effect "The Ring tempts you."
      And Alice chooses "Hill Giant"
      Then "Hill Giant" is legendary
      And "Grizzly Bears" is not legendary

    @pending
    Scenario: A stolen bearer loses the Ring for good
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "The Ring tempts you."
      Then "Grizzly Bears" is legendary
      When Bob applies the effect "Gain control of target creature until end of turn." targeting "Grizzly Bears"
      And the turn ends
      Then "Grizzly Bears" is controlled by Alice
      And "Grizzly Bears" is not legendary

  @cr:701.54b
  Rule: Bearing the Ring is not copied

    @pending
    Scenario: A Clone of the bearer is no legend
      Given Alice controls "Grizzly Bears"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice applies the effect "The Ring tempts you."
      And Alice casts and resolves "Clone"
      And Alice copies "Grizzly Bears"
      Then "Grizzly Bears" is legendary
      And "Clone" is not legendary

  @cr:701.54c
  Rule: The Ring gains an ability with each of four temptations

    @pending
    Scenario: After one, bigger creatures cannot block
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant" and "Wind Drake"
      When Alice applies the effect "The Ring tempts you."
      And Alice attacks Bob with "Grizzly Bears"
      Then Alice has 1 emblem
      And the stack is empty
      And Bob cannot block "Grizzly Bears" with "Hill Giant"
      And Bob can block "Grizzly Bears" with "Wind Drake"

    @pending
    Scenario: After three, the bearer loots and its blocker is sacrificed
      Given Alice controls "Grizzly Bears"
      And Bob controls "Wall of Wood"
      When Alice applies the effect "The Ring tempts you."
      And Alice applies the effect "The Ring tempts you."
      And Alice applies the effect "The Ring tempts you."
      And Alice attacks Bob with "Grizzly Bears"
      And the stack resolves
      And Bob blocks "Grizzly Bears" with "Wall of Wood"
      And combat ends
      Then Alice has 1 card in graveyard
      And "Wall of Wood" was sacrificed
      And Alice has 1 emblem

    @pending
    Scenario: After four, a hit drains three more
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "The Ring tempts you."
      And Alice applies the effect "The Ring tempts you."
      And Alice applies the effect "The Ring tempts you."
      And Alice applies the effect "The Ring tempts you."
      And Alice attacks Bob with "Grizzly Bears"
      And combat ends
      Then Bob has 15 life

  @cr:701.54d
  Rule: The Ring tempts a player who has no creature

    @pending
    Scenario: The trigger still fires
      Given a custom card:
        """
        Whispering Band {1}
        Artifact
        Whenever the Ring tempts you, you gain 2 life.
        """
      And Alice controls "Whispering Band"
      When Alice applies the effect "The Ring tempts you."
      And the stack resolves
      Then Alice has 22 life

  @cr:701.54e
  Rule: "Is your Ring-bearer" checks the designation

    @pending
    Scenario: The porter has flying only while it bears the Ring
      Given a custom card:
        """
        Weary Porter {W}
        Creature — Halfling
        As long as this creature is your Ring-bearer, it has flying.
        1/1
        """
      And Alice controls "Weary Porter"
      Then "Weary Porter" does not have flying
      When Alice applies the effect "The Ring tempts you."
      Then "Weary Porter" has flying
