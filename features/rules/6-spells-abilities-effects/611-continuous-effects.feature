Feature: 611 Continuous effects

  @cr:611.1 @cr:611.2 @cr:611.2a
  Rule: A resolved effect lasts as long as it says, or for good

    Scenario: Giant Growth ends with the turn
      Given Alice controls "Grizzly Bears"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      And the game moves to the end step
      Then "Grizzly Bears" is 5/5
      When the turn ends
      Then "Grizzly Bears" is 2/2

    Scenario: Donate names no end and has none
      Given Alice controls "Grizzly Bears"
      And Alice has "Donate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Donate" targeting Bob and "Grizzly Bears"
      And the game moves to Alice's next main phase
      Then "Grizzly Bears" is controlled by Bob

  @cr:611.2a
  Rule: Each effect ends at its own time

    Scenario: Effects for the combat, the turn and until Alice's next turn end one by one
      Given Alice controls "Grizzly Bears"
      And it is Alice's beginning of combat step
      When Alice applies the effect "Target creature gets +1/+0 until end of combat." targeting "Grizzly Bears"
      And Alice applies the effect "Target creature gets +2/+0 until end of turn." targeting "Grizzly Bears"
      And Alice applies the effect "Target creature gets +4/+0 until your next turn." targeting "Grizzly Bears"
      Then "Grizzly Bears" is 9/2
      When combat ends
      Then "Grizzly Bears" is 8/2
      When the turn ends
      Then "Grizzly Bears" is 6/2
      When the turn ends
      Then "Grizzly Bears" is 2/2

  @cr:611.2b
  Rule: A "for as long as" effect whose time is already over never starts

    Scenario: Master Thief holds the artifact only while Alice has the Thief
      Given Bob controls "Sol Ring"
      When "Master Thief" enters under Alice's control
      And the stack resolves
      Then "Sol Ring" is controlled by Alice
      When Bob applies the effect "Destroy target creature." targeting "Master Thief"
      Then "Sol Ring" is controlled by Bob

    @example:611.2b:1
    Scenario: Losing the Thief in response takes nothing, even when he comes back
      Given Bob controls "Sol Ring"
      When "Master Thief" enters under Alice's control
      And Bob applies the effect "Gain control of target creature until end of turn." targeting "Master Thief"
      And the stack resolves
      And the turn ends
      Then "Master Thief" is controlled by Alice
      And "Sol Ring" is controlled by Bob

  @cr:611.2b
  Rule: An effect whose condition rests on another effect ends along with it

    Scenario: The Sower leaves, so Aladdin goes home, and so does the Ring that he took
      Given Bob controls "Aladdin" and "Sol Ring"
      And Alice controls "Fervor"
      And Alice has unlimited mana
      When "Sower of Temptation" enters under Alice's control
      And Alice targets "Aladdin"
      And the stack resolves
      And Alice activates and resolves "Aladdin" targeting "Sol Ring"
      Then Alice controls "Sol Ring"
      When Bob applies the effect "Exile target creature." targeting "Sower of Temptation"
      Then Bob controls "Aladdin" and "Sol Ring"

  @cr:611.2c
  Rule: A resolved change to objects fixes its set, and a change to the rules does not

    @example:611.2c:1
    Scenario: The bonus stays with the creatures that were white at the time
      Given Alice controls "Glory Seeker" and "Grizzly Bears"
      When Alice applies the effect "White creatures get +1/+1 until end of turn."
      And Alice applies the effect "Target creature becomes blue until end of turn." targeting "Glory Seeker"
      And Alice applies the effect "Target creature becomes white until end of turn." targeting "Grizzly Bears"
      And "Savannah Lions" enters under Alice's control
      Then "Glory Seeker" is 3/3
      And "Grizzly Bears" is 2/2
      And "Savannah Lions" is 2/1

    @example:611.2c:2
    Scenario: Ethereal Haze stops a creature that arrives later
      Given Bob has "Ethereal Haze" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Ethereal Haze"
      And "Raging Goblin" enters under Alice's control
      And Alice attacks Bob with "Raging Goblin"
      And combat ends
      Then "Raging Goblin" is tapped
      And Bob has 20 life

  @cr:611.2d
  Rule: A variable in a resolved effect is fixed on resolution

    Scenario: A later land does not raise the bonus
      Given Alice controls "Grizzly Bears" and 2 "Forest"
      And Alice has "Island" in hand
      When Alice applies the effect "Target creature gets +X/+X until end of turn, where X is the number of lands you control." targeting "Grizzly Bears"
      And Alice plays "Island"
      Then "Grizzly Bears" is 4/4

  @cr:611.2e
  Rule: What a permanent "is" on being put into play holds as it enters

    @example:611.2e:1
    Scenario: Arbiter of the Ideal's creature enters as an enchantment
      Given a custom card:
        """
        Charm Tally {W}
        Artifact
        Whenever an enchantment you control enters, you gain 1 life.
        """
      And Alice controls "Charm Tally"
      And Alice controls "Arbiter of the Ideal" tapped
      And the top of Alice's library is "Grizzly Bears"
      When Alice applies the effect "Untap target creature." targeting "Arbiter of the Ideal"
      And the stack resolves
      And Alice chooses yes
      Then "Grizzly Bears" is an enchantment creature
      And Alice has 21 life

    Scenario: What it "gains" comes too late for an arrival trigger
      Given a custom card:
        """
        Rush Tally {R}
        Artifact
        Whenever a creature you control with haste enters, you gain 1 life.
        """
      And Alice controls "Rush Tally" and "Sneak Attack"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Sneak Attack"
      And Alice chooses "Grizzly Bears"
      Then "Grizzly Bears" has haste
      And Alice has 20 life

  @cr:611.2f
  Rule: An effect on the next spell waits for that spell

    Scenario: The Wand's convoke goes to one spell
      Given Alice controls "Wand of the Worldsoul" and 4 "Grizzly Bears"
      And Alice has "Alpha Myr" and "Sol Ring" in hand
      When Alice activates and resolves "Wand of the Worldsoul"
      And Alice casts and resolves "Alpha Myr" tapping 2 "Grizzly Bears"
      Then "Alpha Myr" is on the battlefield
      And Alice cannot cast "Sol Ring" for lack of mana

  @cr:611.3 @cr:611.3a @cr:611.3b
  Rule: A static effect covers whatever fits it at each moment

    @example:611.3b:1
    Scenario: Crusade's bonus comes and goes with the colour
      Given Alice controls "Crusade", "Grizzly Bears" and "Glory Seeker"
      When Alice applies the effect "Target creature becomes white until end of turn." targeting "Grizzly Bears"
      And Alice applies the effect "Target creature becomes blue until end of turn." targeting "Glory Seeker"
      Then "Grizzly Bears" is 3/3
      And "Glory Seeker" is 2/2

  @cr:611.3c
  Rule: A static effect already applies as a permanent enters

    @example:611.3c:1
    Scenario: A 1/1 entering under Crusade is seen to enter with power two
      Given a custom card:
        """
        Might Tally {W}
        Artifact
        Whenever a creature with power 2 or greater enters, you gain 1 life.
        """
      And Alice controls "Might Tally" and "Crusade"
      And Alice has "Soul Warden" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Soul Warden"
      Then Alice has 21 life

  @cr:611.3d
  Rule: An ability that comes with a permission to cast outlasts its granter

    @pending
    Scenario: Bears cast through Serra Paragon keep their exile ability after she dies
      Given Alice controls "Serra Paragon"
      And Alice has "Grizzly Bears" in graveyard
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      And Bob applies the effect "Destroy target creature." targeting "Serra Paragon"
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is in exile
      And Alice has 22 life

  @cr:611.2b
  Rule: A prevention effect that lasts while something is so ends for good when it stops being so

    Scenario: The shield goes when its maker untaps, and tapping it again does not bring it back
      Given a custom card:
        """
        Ward Lantern {2}
        Artifact
        {T}: Prevent all damage that would be dealt to you for as long as this artifact remains tapped.
        """
      And Alice controls "Ward Lantern"
      And Bob controls 2 "Prodigal Sorcerer"
      When Alice activates and resolves "Ward Lantern"
      And Bob activates and resolves "Prodigal Sorcerer" targeting Alice
      Then Alice has 20 life
      When Bob applies the effect "Untap all artifacts."
      And Bob applies the effect "Tap all artifacts."
      And Bob activates and resolves "Prodigal Sorcerer" targeting Alice
      Then Alice has 19 life
