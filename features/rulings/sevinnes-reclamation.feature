Feature: Sevinne's Reclamation

  @ruling:sevinnes-reclamation:3818efab @cr:110.4a
  Rule: Lands are permanent cards and instants are not

    Scenario: A Forest returns but Shock cannot
      Given Alice has "Forest" and "Shock" in graveyard
      And Alice has "Sevinne's Reclamation" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Sevinne's Reclamation" targeting "Shock"
      When Alice casts and resolves "Sevinne's Reclamation" targeting "Forest"
      Then "Forest" is on the battlefield

  @ruling:sevinnes-reclamation:af415a83 @cr:202.3e
  Rule: X counts as zero in the graveyard

    Scenario: Chalice of the Void is cheap enough
      Given Alice has "Chalice of the Void" in graveyard
      And Alice has "Sevinne's Reclamation" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sevinne's Reclamation" targeting "Chalice of the Void"
      Then "Chalice of the Void" is on the battlefield

  @ruling:sevinnes-reclamation:1806f5d9 @cr:608.2b
  Rule: A flashback with an illegal target makes no copy

    Scenario: The second card stays in the graveyard
      Given Alice has "Sevinne's Reclamation", "Grizzly Bears" and "Llanowar Elves" in graveyard
      And Alice has unlimited mana
      When Alice casts "Sevinne's Reclamation" using flashback targeting "Grizzly Bears"
      And Alice applies the effect "Exile target card from a graveyard." targeting "Grizzly Bears"
      And the stack resolves
      Then "Llanowar Elves" is in Alice's graveyard
      And "Sevinne's Reclamation" is in exile

  @ruling:sevinnes-reclamation:4065a007 @cr:707.10
  Rule: The copy is not cast, so it neither triggers nor copies itself

    Scenario: Two cards return, with one cast trigger
      Given Alice controls "Young Pyromancer"
      And Alice has "Sevinne's Reclamation", "Grizzly Bears", "Llanowar Elves" and "Ornithopter" in graveyard
      And Alice has unlimited mana
      When Alice casts and resolves "Sevinne's Reclamation" using flashback targeting "Grizzly Bears"
      And Alice chooses yes
      And Alice changes the target to "Llanowar Elves"
      Then Alice controls "Grizzly Bears" and "Llanowar Elves"
      And "Ornithopter" is in Alice's graveyard
      And "Young Pyromancer" has triggered 1 time

  @ruling:sevinnes-reclamation:3752e828 @cr:603.3
  Rule: The first card's entry trigger resolves before the copy

    Scenario: The Visionary's draw sits above the copy
      Given Alice has "Sevinne's Reclamation", "Elvish Visionary" and "Grizzly Bears" in graveyard
      And Alice has unlimited mana
      When Alice casts "Sevinne's Reclamation" using flashback targeting "Elvish Visionary"
      And the top of the stack resolves
      And Alice chooses yes
      And Alice changes the target to "Grizzly Bears"
      Then the stack is the triggered ability of "Elvish Visionary" and the copy of "Sevinne's Reclamation"
