Feature: Command

  @cr:408.1 @cr:408.2
  Rule: Emblems sit in the command zone, beyond destruction

    Scenario: Destroying every permanent leaves the emblem
      Given Alice controls "Elspeth, Sun's Champion"
      And "Elspeth, Sun's Champion" has 8 loyalty
      When Alice activates and resolves the "-7" ability of "Elspeth, Sun's Champion"
      And Alice applies the effect "Destroy all permanents."
      Then Alice controls no permanents
      And Alice has 1 emblem

  @cr:408.3
  Rule: A commander starts in the command zone

    Scenario: A sweeper does not touch it there
      Given it is a Commander game
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice controls "Grizzly Bears"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      Then "Grizzly Bears" is in Alice's graveyard
      And "Isamaru, Hound of Konda" is in the command zone
