Feature: Eternal Witness

  @ruling:eternal-witness:e7fe3305 @cr:603.3d @cr:608.2n
  Rule: The spell that brought it back is a legal target

    Scenario: Zombify returns to hand
      Given Alice has "Eternal Witness" in graveyard
      And Alice has "Zombify" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Zombify" targeting "Eternal Witness"
      And Alice chooses yes
      Then Alice has "Zombify" in hand
      And "Eternal Witness" is on the battlefield
