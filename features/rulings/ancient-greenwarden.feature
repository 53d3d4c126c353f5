Feature: Ancient Greenwarden

  @ruling:ancient-greenwarden:1caa239e @cr:305.2
  Rule: The land limit still applies

    Scenario: One land from the graveyard and no second
      Given Alice controls "Ancient Greenwarden"
      And Alice has "Forest" and "Island" in graveyard
      When Alice plays "Forest"
      Then "Forest" is on the battlefield
      And Alice cannot play "Island"

  @ruling:ancient-greenwarden:16f309f0 @cr:702.29a
  Rule: Graveyard lands cannot be cycled

    Scenario: Tranquil Thicket can only be played
      Given Alice controls "Ancient Greenwarden"
      And Alice has "Tranquil Thicket" in graveyard
      And Alice has unlimited mana
      Then Alice can play "Tranquil Thicket"
      And Alice cannot activate the "cycling" ability of "Tranquil Thicket"

  @ruling:ancient-greenwarden:1470bb14 @cr:603.2d
  Rule: A land's own entry trigger is doubled

    Scenario: Radiant Fountain gains four
      Given Alice controls "Ancient Greenwarden"
      And Alice has "Radiant Fountain" in hand
      When Alice plays "Radiant Fountain"
      And the stack resolves
      Then Alice has 24 life

  @ruling:ancient-greenwarden:c512184b @cr:603.2d @cr:614.1c
  Rule: Replacement effects are not doubled

    Scenario: Vivid Crag has two counters while landfall fires twice
      Given Alice controls "Ancient Greenwarden" and "Sporemound"
      And Alice has "Vivid Crag" in hand
      When Alice plays "Vivid Crag"
      And the stack resolves
      Then "Vivid Crag" has 2 charge counters
      And Alice controls 2 Saproling tokens

  @ruling:ancient-greenwarden:cb934bd9 @cr:603.2d @cr:603.3c
  Rule: Each instance makes its own choices

    Scenario: Felidar Retreat uses both modes
      Given Alice controls "Ancient Greenwarden" and "Felidar Retreat"
      And Alice has "Forest" in hand
      When Alice plays "Forest"
      And Alice chooses mode 1
      And Alice chooses mode 2
      And the stack resolves
      Then Alice controls 1 Cat token
      And "Ancient Greenwarden" has 1 +1/+1 counter

  @ruling:ancient-greenwarden:84d7f486 @cr:603.2d
  Rule: The trigger need not mention lands

    Scenario: Soul Warden sees Dryad Arbor twice
      Given Alice controls "Ancient Greenwarden" and "Soul Warden"
      And Alice has "Dryad Arbor" in hand
      When Alice plays "Dryad Arbor"
      And the stack resolves
      Then Alice has 22 life

  @ruling:ancient-greenwarden:1bcf19ec @cr:603.2d
  Rule: Two Greenwardens make three triggers

    Scenario: Radiant Fountain gains six
      Given Alice controls 2 "Ancient Greenwarden"
      And Alice has "Radiant Fountain" in hand
      When Alice plays "Radiant Fountain"
      And the stack resolves
      Then Alice has 26 life

  @ruling:ancient-greenwarden:f4884cb8 @cr:603.2d
  Rule: It applies to lands entering with it

    Scenario: Radiant Fountain arriving together gains four
      When "Ancient Greenwarden" and "Radiant Fountain" enter together under Alice's control
      And the stack resolves
      Then Alice has 24 life

  @ruling:ancient-greenwarden:fa2a9e96 @cr:603.6b
  Rule: Whether a land entered is judged with continuous effects applied

    Scenario: With Ashaya, entering Bears trigger Soul Warden twice
      Given Alice controls "Ancient Greenwarden", "Soul Warden" and "Ashaya, Soul of the Wild"
      When "Grizzly Bears" enters under Alice's control
      And the stack resolves
      Then Alice has 22 life

    Scenario: Without Ashaya they trigger it once
      Given Alice controls "Ancient Greenwarden" and "Soul Warden"
      When "Grizzly Bears" enters under Alice's control
      And the stack resolves
      Then Alice has 21 life

  @ruling:ancient-greenwarden:0ad0f315 @cr:712.12
  Rule: From the graveyard only the land face of a modal card may be played

    Scenario: Bala Ged Sanctuary can be played and the Recovery cannot be cast
      Given Alice controls "Ancient Greenwarden"
      And Alice has "Bala Ged Recovery" and "Grizzly Bears" in graveyard
      And Alice has unlimited mana
      Then Alice cannot cast "Bala Ged Recovery"
      When Alice plays "Bala Ged Sanctuary"
      Then Alice controls 1 land

  @ruling:ancient-greenwarden:367872ed @cr:603.2d
  Rule: An ability that triggers on playing a land is not doubled

    Scenario: Horn of Greed triggers once and landfall twice
      Given Alice controls "Ancient Greenwarden", "Horn of Greed" and "Steppe Lynx"
      And Alice has "Forest" in hand
      When Alice plays "Forest"
      And the stack resolves
      Then "Horn of Greed" has triggered 1 time
      And "Steppe Lynx" has triggered 2 times
