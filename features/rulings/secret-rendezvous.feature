Feature: Secret Rendezvous

  @ruling:secret-rendezvous:e36bbe8e @cr:608.2b
  Rule: If the opponent becomes illegal nobody draws

    Scenario: Bob gains shroud in response
      Given Alice has "Secret Rendezvous" in hand
      And Alice has unlimited mana
      When Alice casts "Secret Rendezvous" targeting Bob
      And "Ivory Mask" enters under Bob's control
      And the stack resolves
      Then Alice has no cards in hand
      And Bob has no cards in hand
      And "Secret Rendezvous" is in Alice's graveyard
