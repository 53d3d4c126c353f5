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
