Feature: Equip

  @cr:702.6a
  Rule: Equip attaches to a creature of yours, at sorcery speed

    Scenario: Bonesplitter goes on Alice's creature and not on Bob's
      Given Alice controls "Bonesplitter" and "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has unlimited mana
      Then Alice cannot activate "Bonesplitter" targeting "Hill Giant"
      When Alice activates and resolves "Bonesplitter" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 4/2

    Scenario: Equip is not available in combat
      Given Alice controls "Bonesplitter" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      Then Alice cannot activate "Bonesplitter" targeting "Grizzly Bears"

  @cr:702.6c @cr:702.6d
  Rule: A narrower equip ability limits only its own targets

    Scenario: The cheap ability takes a Knight and the dear one takes anything
      Given Alice controls "Steelclaw Lance", "Youthful Knight" and "Grizzly Bears"
      And Alice's mana pool is {C}{C}{C}{C}
      Then Alice cannot activate the "{1}" ability of "Steelclaw Lance" targeting "Grizzly Bears"
      When Alice activates and resolves the "{1}" ability of "Steelclaw Lance" targeting "Youthful Knight"
      Then "Youthful Knight" is 4/3
      When Alice activates and resolves the "{3}" ability of "Steelclaw Lance" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 4/4
      And Alice's mana pool is empty

  @cr:702.6c
  Rule: A narrowed equip ability takes only a creature with that quality

    Scenario: Blackblade Reforged goes cheaply onto Isamaru alone
      Given Alice controls "Blackblade Reforged", "Isamaru, Hound of Konda" and "Grizzly Bears"
      And Alice has unlimited mana
      Then Alice cannot activate the "{3}" ability of "Blackblade Reforged" targeting "Grizzly Bears"
      When Alice activates and resolves the "{3}" ability of "Blackblade Reforged" targeting "Isamaru"
      Then "Blackblade Reforged" is attached to "Isamaru"
