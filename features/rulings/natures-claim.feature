Feature: Nature's Claim

  @ruling:natures-claim:b851a1aa @cr:608.2b
  Rule: The life needs a legal target, but not a destroyed one

    Scenario: An indestructible target still pays four
      Given Bob controls "Darksteel Myr"
      And Alice has "Nature's Claim" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Nature's Claim" targeting "Darksteel Myr"
      Then "Darksteel Myr" is on the battlefield
      And Bob has 24 life

    Scenario: A bounced target pays nothing
      Given Bob controls "Sol Ring"
      And Alice has "Nature's Claim" in hand
      And Alice has unlimited mana
      When Alice casts "Nature's Claim" targeting "Sol Ring"
      And Alice applies the effect "Return target permanent to its owner's hand." targeting "Sol Ring"
      And the stack resolves
      Then Bob has 20 life
      And "Nature's Claim" is in Alice's graveyard
