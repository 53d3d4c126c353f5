Feature: Strionic Resonator

  @ruling:strionic-resonator:e7a790ba @cr:608.2d
  Rule: Choices on resolution are made afresh for the copy

    Scenario: Alice accepts one and refuses the other
      Given Alice controls "Strionic Resonator" and "Soul's Attendant"
      And Alice has unlimited mana
      When "Grizzly Bears" enters under Alice's control
      And Alice activates and resolves "Strionic Resonator" targeting the triggered ability of "Soul's Attendant"
      And Alice chooses yes
      And Alice chooses no
      Then Alice has 21 life

  @ruling:strionic-resonator:c1373a61 @cr:607.3
  Rule: The copy shares the original's link

    Scenario: Fiend Hunter returns both prisoners
      Given Alice controls "Strionic Resonator"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has unlimited mana
      When "Fiend Hunter" enters under Alice's control
      And Alice targets "Grizzly Bears"
      And Alice activates and resolves "Strionic Resonator" targeting the triggered ability of "Fiend Hunter"
      And Alice changes the target to "Hill Giant"
      And Alice chooses yes
      And Alice chooses yes
      Then Bob controls no creatures
      When Alice applies the effect "Destroy target creature." targeting "Fiend Hunter"
      And the stack resolves
      Then Bob controls "Grizzly Bears" and "Hill Giant"

  @ruling:strionic-resonator:1d3cb0e6 @cr:707.10
  Rule: Divided damage keeps its division

    Scenario: Two and one are dealt twice
      Given Alice controls "Strionic Resonator"
      And Bob controls "Craw Wurm"
      And Alice has unlimited mana
      When "Inferno Titan" enters under Alice's control
      And Alice assigns 2 damage to Bob and 1 damage to "Craw Wurm"
      And Alice activates and resolves "Strionic Resonator" targeting the triggered ability of "Inferno Titan"
      And Alice keeps the targets
      Then Bob has 16 life
      And "Craw Wurm" has 2 damage

  @ruling:strionic-resonator:89a69519 @cr:700.2g
  Rule: The mode is copied

    Scenario: Charming Prince gains life twice
      Given Alice controls "Strionic Resonator"
      And Alice has unlimited mana
      When "Charming Prince" enters under Alice's control
      And Alice chooses mode 2
      And Alice activates and resolves "Strionic Resonator" targeting the triggered ability of "Charming Prince"
      Then Alice has 26 life

  @ruling:strionic-resonator:b6e4eb5a @cr:707.10
  Rule: It adds a second ability to the stack and nothing to the source

    Scenario: The Visionary draws two
      Given Alice controls "Strionic Resonator"
      And Alice has unlimited mana
      When "Elvish Visionary" enters under Alice's control
      And Alice activates "Strionic Resonator" targeting the triggered ability of "Elvish Visionary"
      And the top of the stack resolves
      Then the stack has 2 objects
      And "Elvish Visionary" has 1 triggered ability
      When the stack resolves
      Then Alice has 2 cards in hand

  @ruling:strionic-resonator:bafe5d7e @cr:707.10b
  Rule: The copy has the same source

    Scenario: Ajani's Pridemate gets both counters
      Given Alice controls "Strionic Resonator" and "Ajani's Pridemate"
      And Alice has unlimited mana
      When Alice applies the effect "You gain 1 life."
      And Alice activates and resolves "Strionic Resonator" targeting the triggered ability of "Ajani's Pridemate"
      Then "Ajani's Pridemate" has 2 +1/+1 counters

  @ruling:strionic-resonator:066862d9 @cr:603.1
  Rule: It copies triggers, not activations

    Scenario: An upkeep trigger is fair game and a pinger is not
      Given it is Bob's end step
      And Alice controls "Strionic Resonator", "Phyrexian Arena" and "Prodigal Sorcerer"
      And Alice has unlimited mana
      When the game moves to Alice's next upkeep
      And Alice activates "Prodigal Sorcerer" targeting Bob
      Then Alice cannot activate "Strionic Resonator" targeting the activated ability of "Prodigal Sorcerer"
      When Alice activates and resolves "Strionic Resonator" targeting the triggered ability of "Phyrexian Arena"
      Then Alice has 2 cards in hand

  @ruling:strionic-resonator:3d47520d @cr:607.3
  Rule: With two exiled cards, a value read from them is the sum, and both are used

    Scenario: Elite Arcanist costs three and casts both copies
      Given Alice controls "Strionic Resonator" and 5 "Island"
      And Alice has "Shock" and "Lightning Strike" in hand
      When "Elite Arcanist" enters under Alice's control
      And Alice activates and resolves "Strionic Resonator" targeting the top of the stack
      And Alice chooses "Shock"
      And Alice chooses "Lightning Strike"
      And the game moves to Alice's next main phase
      And Alice activates and resolves "Elite Arcanist"
      And Alice casts the copy of "Lightning Strike" targeting Bob
      And Alice casts the copy of "Shock" targeting Bob
      And the stack resolves
      Then Bob has 15 life
      And Alice controls 3 tapped lands
