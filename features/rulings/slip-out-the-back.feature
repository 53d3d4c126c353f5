Feature: Slip Out the Back

  @ruling:slip-out-the-back:09d23be4 @cr:702.26b
  Rule: A phased-out creature is treated as absent

    Scenario: A lord stops pumping and dodges a sweeper
      Given Alice controls "Elvish Archdruid" and "Llanowar Elves"
      And Alice has "Slip Out the Back" and "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Slip Out the Back" targeting "Elvish Archdruid"
      Then "Llanowar Elves" is 1/1
      When Alice casts and resolves "Wrath of God"
      Then "Elvish Archdruid" did not die

  @ruling:slip-out-the-back:a4530153 @cr:702.26g
  Rule: Attachments leave and return with it

    Scenario: Bonesplitter is still worn afterwards
      Given Alice controls "Grizzly Bears"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      And Alice has "Slip Out the Back" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Slip Out the Back" targeting "Grizzly Bears"
      Then "Bonesplitter" is phased out
      When the game moves to Alice's next upkeep
      Then "Bonesplitter" is attached to "Grizzly Bears"
      And "Grizzly Bears" is 5/3

  @ruling:slip-out-the-back:b5530c1a @cr:702.26d
  Rule: It returns in the untap step with its counters, ready to attack

    Scenario: The Bears hit for three
      Given Alice controls "Grizzly Bears" tapped
      And Alice has "Slip Out the Back" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Slip Out the Back" targeting "Grizzly Bears"
      And the game moves to Alice's next main phase
      And Alice attacks Bob with "Grizzly Bears"
      And combat damage is dealt
      Then Bob has 17 life

  @ruling:slip-out-the-back:5c1baa0e @cr:506.4
  Rule: Phasing out removes it from combat

    Scenario: The attacker deals nothing
      Given Alice controls "Grizzly Bears"
      And Bob has "Slip Out the Back" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And Bob casts and resolves "Slip Out the Back" targeting "Grizzly Bears"
      And combat ends
      Then Bob has 20 life
      And "Grizzly Bears" is phased out

  @ruling:slip-out-the-back:4f4a4797 @cr:702.26d
  Rule: Phasing is neither leaving nor entering

    Scenario: Thragtusk triggers neither way
      Given Alice controls "Thragtusk"
      And Alice has "Slip Out the Back" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Slip Out the Back" targeting "Thragtusk"
      And the game moves to Alice's next main phase
      Then "Thragtusk" has not triggered
      And "Thragtusk" has 1 +1/+1 counter

  @ruling:slip-out-the-back:beaf77a6 @cr:702.26f
  Rule: Durations that track it end

    Scenario: Sower of Temptation lets go for good
      Given Bob controls "Grizzly Bears"
      And Alice has "Sower of Temptation" and "Slip Out the Back" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sower of Temptation"
      And Alice targets "Grizzly Bears"
      And Alice casts and resolves "Slip Out the Back" targeting "Sower of Temptation"
      And the game moves to Alice's next main phase
      Then "Grizzly Bears" is controlled by Bob
      And "Sower of Temptation" has 1 +1/+1 counter

  @ruling:slip-out-the-back:417e1c77 @cr:702.26d
  Rule: Choices made on entry are remembered

    Scenario: Adaptive Automaton still favors Bears
      Given Alice controls "Grizzly Bears"
      And Alice controls "Adaptive Automaton" with the type Bear chosen
      And Alice has "Slip Out the Back" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Slip Out the Back" targeting "Adaptive Automaton"
      Then "Grizzly Bears" is 2/2
      When the game moves to Alice's next upkeep
      Then "Grizzly Bears" is 3/3
