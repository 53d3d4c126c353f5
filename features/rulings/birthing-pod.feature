Feature: Birthing Pod

  @ruling:birthing-pod:d248119d @cr:202.3a @cr:707.2
  Rule: A token counts as zero unless it is a copy

    Scenario: A Soldier finds a one-drop
      Given Alice controls "Birthing Pod"
      And Alice controls 1 1/1 white Soldier creature token
      And the top of Alice's library is "Llanowar Elves", "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Birthing Pod" sacrificing the "Soldier" token
      Then Alice can choose "Llanowar Elves"
      And Alice cannot choose "Grizzly Bears"

    Scenario: A copy of the Bears finds a three-drop
      Given Alice controls "Birthing Pod"
      And Bob controls "Grizzly Bears"
      And the top of Alice's library is "Llanowar Elves", "Gray Ogre"
      And Alice has unlimited mana
      When Alice applies the effect "Create a token that's a copy of target creature." targeting "Grizzly Bears"
      And Alice activates and resolves "Birthing Pod" sacrificing the "Grizzly Bears" token
      Then Alice can choose "Gray Ogre"
      And Alice cannot choose "Llanowar Elves"
