Feature: The Reality Chip

  @ruling:the-reality-chip:f9db0f32 @cr:305.2
  Rule: The usual limits apply on top of the library

    Scenario: Only one land is played
      Given Alice controls "Grizzly Bears"
      And Alice controls "The Reality Chip" attached to "Grizzly Bears"
      And the top of Alice's library is "Forest", "Island"
      When Alice plays "Forest"
      Then "Forest" is on the battlefield
      And Alice cannot play "Island"

  @ruling:the-reality-chip:b1d93aad
  Rule: Unattaching it does not affect a spell already cast

    Scenario: The Giant still resolves
      Given Alice controls "Grizzly Bears"
      And Alice controls "The Reality Chip" attached to "Grizzly Bears"
      And the top of Alice's library is "Hill Giant"
      And Alice has unlimited mana
      When Alice casts "Hill Giant"
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Hill Giant" is on the battlefield

  @ruling:the-reality-chip:eabded50 @cr:702.29a
  Rule: The top card is not in hand

    Scenario: It can be played but not cycled
      Given Alice controls "Grizzly Bears"
      And Alice controls "The Reality Chip" attached to "Grizzly Bears"
      And the top of Alice's library is "Tranquil Thicket"
      And Alice has unlimited mana
      Then Alice cannot activate the "cycling" ability of "Tranquil Thicket"
      When Alice plays "Tranquil Thicket"
      Then "Tranquil Thicket" is on the battlefield

  @ruling:the-reality-chip:93e6c45f @cr:702.151a
  Rule: Reconfigure both attaches and unattaches

    Scenario: On and off again
      Given Alice controls "Grizzly Bears" and "The Reality Chip"
      And Alice has unlimited mana
      When Alice activates and resolves ability 1 of "The Reality Chip" targeting "Grizzly Bears"
      Then "The Reality Chip" is attached to "Grizzly Bears"
      When Alice activates and resolves ability 2 of "The Reality Chip"
      Then "The Reality Chip" is not attached

  @ruling:the-reality-chip:9940ef06 @cr:702.151b
  Rule: Attached, it is no creature and no Jellyfish

    Scenario: It loses both
      Given Alice controls "Grizzly Bears" and "The Reality Chip"
      And Alice has unlimited mana
      When Alice activates and resolves ability 1 of "The Reality Chip" targeting "Grizzly Bears"
      Then "The Reality Chip" is not a creature
      And "The Reality Chip" is not a Jellyfish

  @ruling:the-reality-chip:62aacce3
  Rule: It does not tap with its wearer

    Scenario: It comes off an attacker untapped
      Given Alice controls "Grizzly Bears" and "The Reality Chip"
      And Alice has unlimited mana
      When Alice activates and resolves ability 1 of "The Reality Chip" targeting "Grizzly Bears"
      And Alice attacks Bob with "Grizzly Bears"
      And combat ends
      And Alice activates and resolves ability 2 of "The Reality Chip"
      Then "The Reality Chip" is a creature and untapped
      And "Grizzly Bears" is tapped

  @ruling:the-reality-chip:9387e239
  Rule: It can reconfigure while tapped, and stays tapped

    Scenario: A tapped Chip attaches
      Given Alice controls "Grizzly Bears"
      And Alice controls "The Reality Chip" tapped
      And Alice has unlimited mana
      When Alice activates and resolves ability 1 of "The Reality Chip" targeting "Grizzly Bears"
      Then "The Reality Chip" is tapped and attached to "Grizzly Bears"

  @ruling:the-reality-chip:bac67835 @cr:702.151b
  Rule: Losing its abilities does not make it a creature while attached

    Scenario: It stays an Equipment
      Given Alice controls "Grizzly Bears" and "The Reality Chip"
      And Alice has unlimited mana
      When Alice activates and resolves ability 1 of "The Reality Chip" targeting "Grizzly Bears"
      And Alice applies the effect "Target artifact loses all abilities until end of turn." targeting "The Reality Chip"
      Then "The Reality Chip" is not a creature
      And "The Reality Chip" is attached to "Grizzly Bears"

  @ruling:the-reality-chip:69695080 @cr:704.5m @cr:704.5n
  Rule: What was on it as a creature falls off

    Scenario: Its Aura dies and its Equipment drops
      Given Alice controls "Grizzly Bears" and "The Reality Chip"
      And Alice controls "Holy Strength" attached to "The Reality Chip"
      And Alice controls "Bonesplitter" attached to "The Reality Chip"
      And Alice has unlimited mana
      When Alice activates and resolves ability 1 of "The Reality Chip" targeting "Grizzly Bears"
      Then "Holy Strength" is in Alice's graveyard
      And "Bonesplitter" is not attached

  @ruling:the-reality-chip:4b74be48 @cr:301.5c
  Rule: Other effects can attach it

    Scenario: Brass Squire does
      Given Alice controls "Grizzly Bears", "The Reality Chip" and "Brass Squire"
      And Alice has unlimited mana
      When Alice activates and resolves "Brass Squire" targeting "The Reality Chip" and "Grizzly Bears"
      Then "The Reality Chip" is attached to "Grizzly Bears"
      And "The Reality Chip" is not a creature

  @ruling:the-reality-chip:7e151b79 @cr:702.151a
  Rule: Reconfigure is not equip

    Scenario: An equip discount does not apply
      Given Alice controls "Grizzly Bears", "The Reality Chip", "Bureau Headmaster" and 4 "Island"
      When Alice activates and resolves ability 1 of "The Reality Chip" targeting "Grizzly Bears"
      Then Alice controls 3 tapped lands

  @ruling:the-reality-chip:1acdb8b8 @cr:301.5c
  Rule: It cannot be attached to itself

    Scenario: Brass Squire's attempt does nothing
      Given Alice controls "The Reality Chip" and "Brass Squire"
      And Alice has unlimited mana
      When Alice activates and resolves "Brass Squire" targeting "The Reality Chip" and "The Reality Chip"
      Then "The Reality Chip" is not attached
      And "The Reality Chip" has reconfigure
      And "Brass Squire" is tapped

  @ruling:the-reality-chip:79462a65 @cr:702.151b @cr:704.5p
  Rule: If it is still a creature once attached, it falls off

    Scenario: March of the Machines unattaches it
      Given Alice controls "The Reality Chip", "Grizzly Bears" and "March of the Machines"
      And Alice has unlimited mana
      When Alice activates and resolves ability 1 of "The Reality Chip" targeting "Grizzly Bears"
      Then "The Reality Chip" is a creature
      And "The Reality Chip" is not attached

    Scenario: Without the March it stays on
      Given Alice controls "The Reality Chip" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves ability 1 of "The Reality Chip" targeting "Grizzly Bears"
      Then "The Reality Chip" is attached to "Grizzly Bears"
      And "The Reality Chip" is not a creature
