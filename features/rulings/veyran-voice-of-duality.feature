Feature: Veyran, Voice of Duality

  @ruling:veyran-voice-of-duality:286dee18 @cr:603.2d
  Rule: Its own magecraft is doubled

    Scenario: One Shock makes it 4/4
      Given Alice controls "Veyran, Voice of Duality"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      Then "Veyran, Voice of Duality" is 4/4

  @ruling:veyran-voice-of-duality:ad05275f @cr:603.2d
  Rule: The extra trigger makes its own choices

    Scenario: Two bonuses go to different creatures
      Given Alice controls "Veyran, Voice of Duality", "Grizzly Bears" and "Silverquill Apprentice"
      And Alice has "Angel's Mercy" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Angel's Mercy"
      And Alice targets "Grizzly Bears"
      And Alice targets "Silverquill Apprentice"
      Then "Grizzly Bears" is 3/2
      And "Silverquill Apprentice" is 3/2

  @ruling:veyran-voice-of-duality:e690ceea @cr:603.2d
  Rule: Two Veyrans give three triggers, not four

    Scenario: Young Pyromancer makes three
      Given Alice controls "Mirror Gallery", 2 "Veyran, Voice of Duality" and "Young Pyromancer"
      And Alice has "Angel's Mercy" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Angel's Mercy"
      Then Alice controls 3 Elemental tokens
