Feature: Liliana, Dreadhorde General

  @ruling:liliana-dreadhorde-general:53d3c4f1 @cr:603.10a
  Rule: She sees creatures that die as she goes

    Scenario: Planar Cleansing draws two
      Given Alice controls "Liliana, Dreadhorde General", "Grizzly Bears" and "Hill Giant"
      And Alice has "Planar Cleansing" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Planar Cleansing"
      Then Alice has 2 cards in hand
      And "Liliana, Dreadhorde General" is in Alice's graveyard

  @ruling:liliana-dreadhorde-general:e6c44957
  Rule: As a creature she triggers on her own death

    Scenario: An animated Liliana draws
      Given Alice controls "Liliana, Dreadhorde General"
      When Alice applies the effect "Target planeswalker becomes a 4/4 creature in addition to its other types until end of turn." targeting "Liliana, Dreadhorde General"
      And Alice applies the effect "Destroy target creature." targeting "Liliana, Dreadhorde General"
      And the stack resolves
      Then Alice has 1 card in hand

  @ruling:liliana-dreadhorde-general:eb17ca64 @cr:609.3
  Rule: A player with one creature sacrifices it

    Scenario: Bob loses his only one and Alice picks two
      Given Alice controls "Liliana, Dreadhorde General", "Grizzly Bears", "Hill Giant" and "Llanowar Elves"
      And Bob controls "Craw Wurm"
      And Alice has unlimited mana
      When Alice activates and resolves the "-4" ability of "Liliana, Dreadhorde General"
      And Alice sacrifices "Grizzly Bears" and "Llanowar Elves"
      Then "Craw Wurm" is in Bob's graveyard
      And "Hill Giant" is on the battlefield
      And Alice has 2 cards in hand

  @ruling:liliana-dreadhorde-general:0c5c3677 @cr:110.4
  Rule: Legendary is not a type to spare

    Scenario: Bob keeps one creature out of a legend and a Bear
      Given Alice controls "Liliana, Dreadhorde General"
      And "Liliana, Dreadhorde General" has 9 loyalty
      And Bob controls "Isamaru, Hound of Konda", "Grizzly Bears" and "Forest"
      And Alice has unlimited mana
      When Alice activates and resolves the "-9" ability of "Liliana, Dreadhorde General"
      Then Bob controls 1 creature
      And "Forest" is on the battlefield

  @ruling:liliana-dreadhorde-general:c994e370
  Rule: A permanent of two types can fill either slot

    Scenario: Ornithopter is kept as the artifact and the Bears as the creature
      Given Alice controls "Liliana, Dreadhorde General"
      And "Liliana, Dreadhorde General" has 9 loyalty
      And Bob controls "Ornithopter", "Grizzly Bears" and "Hill Giant"
      And Alice has unlimited mana
      When Alice activates and resolves the "-9" ability of "Liliana, Dreadhorde General"
      And Bob chooses "Ornithopter"
      And Bob chooses "Grizzly Bears"
      Then Bob controls "Ornithopter" and "Grizzly Bears"
      And "Hill Giant" is in Bob's graveyard

  @ruling:liliana-dreadhorde-general:ed5e7d79 @cr:101.4
  Rule: Opponents choose in turn order, and then everything is sacrificed at once

    Scenario: Bob makes both his choices before Carol, and his Archer sees her Giant die
      Given the players are Alice, Bob and Carol
      And Alice controls "Liliana, Dreadhorde General"
      And "Liliana, Dreadhorde General" has 9 loyalty
      And Bob controls "Poison-Tip Archer", "Grizzly Bears", "Forest" and "Island"
      And Carol controls "Hill Giant" and "Gray Ogre"
      When Alice activates and resolves the "-9" ability of "Liliana, Dreadhorde General"
      And Bob chooses "Grizzly Bears"
      And Bob chooses "Forest"
      And Carol chooses "Gray Ogre"
      Then "Poison-Tip Archer" has triggered 1 time
      And Bob controls 2 permanents
      And "Hill Giant" was sacrificed

    Scenario: On Alice's turn Bob chooses before Carol
      Given the players are Alice, Bob and Carol
      And Alice controls "Liliana, Dreadhorde General"
      And "Liliana, Dreadhorde General" has 9 loyalty
      And Bob controls "Craw Wurm" and "Grizzly Bears"
      And Carol controls "Hill Giant" and "Gray Ogre"
      When Alice activates and resolves the "-9" ability of "Liliana, Dreadhorde General"
      And Bob chooses "Grizzly Bears"
      And Carol chooses "Gray Ogre"
      Then "Craw Wurm" was sacrificed
      And "Hill Giant" was sacrificed

    Scenario: With the same instruction on Carol's turn, she chooses before Bob
      Given the players are Alice, Bob and Carol
      And it is Carol's turn
      And Bob controls "Craw Wurm" and "Grizzly Bears"
      And Carol controls "Hill Giant" and "Gray Ogre"
      When Alice applies the effect "Each opponent chooses a permanent they control of each permanent type and sacrifices the rest."
      And Carol chooses "Gray Ogre"
      And Bob chooses "Grizzly Bears"
      Then "Craw Wurm" was sacrificed
      And "Hill Giant" was sacrificed
