Feature: Gravestorm

  @cr:702.69a
  Rule: The spell is copied for each permanent that went to a graveyard this turn

    Scenario: A creature and a land make two copies
      Given Alice has "Follow the Bodies" in hand
      And Bob controls "Grizzly Bears" and "Forest"
      And Alice has unlimited mana
      When Alice applies the effect "Destroy all permanents."
      And Alice casts and resolves "Follow the Bodies"
      Then Alice controls 3 Clue tokens

  @cr:702.69b
  Rule: Each gravestorm triggers

    Scenario: Two instances make two copies for one death
      Given a custom card:
        """
        Double Dirge {B}
        Sorcery
        You gain 1 life.
        Gravestorm
        Gravestorm
        """
      And Alice has "Double Dirge" in hand
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice applies the effect "Destroy all creatures."
      And Alice casts and resolves "Double Dirge"
      Then Alice has 23 life
