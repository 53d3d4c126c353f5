Feature: Short wordings that mean more than they seem to

  Rule: Cards "from a single graveyard" have one owner

    Scenario: Decompose cannot take a card from each player
      Given Alice has "Shock" and "Island" in graveyard
      And Bob has "Forest" in graveyard
      And Alice has "Decompose" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Decompose" targeting "Shock" and "Forest"
      And Alice can cast "Decompose" targeting "Shock" and "Island"

  Rule: A card that was never discovered has no mana value to compare

    Background:
      Given Alice has "Hit the Mother Lode" in hand
      And Alice has unlimited mana

    Scenario: A library of lands gives no Treasures
      Given Alice's library is 2 "Forest"
      When Alice casts and resolves "Hit the Mother Lode"
      Then Alice controls no Treasure tokens

    Scenario: Hill Giant gives six
      Given Alice's library is "Forest", "Hill Giant"
      When Alice casts and resolves "Hit the Mother Lode"
      Then Alice controls 6 Treasure tokens

  Rule: A creature that attacks twice counts once among those attacked with

    Background:
      Given Alice controls "Temple of Civilization"
      And Alice has "Relentless Assault" in hand
      And Alice has unlimited mana
      And Alice controls "Grizzly Bears", "Hill Giant" and "Memnite"
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      And combat ends
      And Alice casts and resolves "Relentless Assault"

    Scenario: The same two creatures in two combats do not turn the Temple over
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      And combat ends
      Then Alice cannot activate "Temple of Civilization"

    Scenario: A third creature in the second combat does
      When Alice attacks Bob with "Memnite"
      And combat ends
      Then Alice can activate "Temple of Civilization"

  Rule: An Aura that is moved to "another" creature leaves the one it is on

    Scenario: Crown of the Ages has to take Pacifism off the Bears
      Given Alice controls "Crown of the Ages", "Grizzly Bears" and "Hill Giant"
      And Bob controls "Pacifism" attached to "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Crown of the Ages" targeting "Pacifism"
      Then "Pacifism" is attached to "Hill Giant"

  Rule: A target "for each opponent" belongs to that opponent

    Background:
      Given the players are Alice, Bob and Carol
      And Bob controls "Sol Ring" and "Memnite"
      And Carol controls "Ornithopter"
      And Alice has "Dismantling Wave" in hand
      And Alice has unlimited mana

    Scenario: Dismantling Wave takes one from each, and never two from one
      Then Alice cannot cast "Dismantling Wave" targeting "Sol Ring" and "Memnite"
      When Alice casts and resolves "Dismantling Wave" targeting "Sol Ring" and "Ornithopter"
      Then Bob controls 1 permanent
      And Carol controls no permanents

    Scenario: A target that passes to the other opponent is no longer legal
      When Alice casts "Dismantling Wave" targeting "Sol Ring" and "Ornithopter"
      And Carol applies the effect "Gain control of target artifact." targeting "Sol Ring"
      And the stack resolves
      Then Carol controls "Sol Ring"
      And "Ornithopter" is in Carol's graveyard
