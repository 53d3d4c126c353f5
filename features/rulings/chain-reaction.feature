Feature: Chain Reaction

  @ruling:chain-reaction:51d320b4 @cr:608.2h
  Rule: Creatures are counted on resolution

    Scenario: Two Soldiers made in response raise the damage to three
      Given Bob controls "Hill Giant"
      And Alice has "Chain Reaction" and "Raise the Alarm" in hand
      And Alice has unlimited mana
      When Alice casts "Chain Reaction"
      And Alice casts and resolves "Raise the Alarm"
      Then Bob has "Hill Giant" in graveyard
