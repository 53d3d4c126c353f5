Feature: Necromancy

  @ruling:necromancy:c270c72e
  Rule: The return and the attachment are one resolution

    @pending
    Scenario: The Bears arrive already enchanted
      Given Bob has "Grizzly Bears" in graveyard
      And Alice has "Necromancy" in hand
      And Alice has unlimited mana
      When Alice casts "Necromancy"
      And the top of the stack resolves
      And the top of the stack resolves
      Then "Grizzly Bears" is controlled by Alice
      And "Necromancy" is attached to "Grizzly Bears"
      And the stack is empty

  @ruling:necromancy:9a898993
  Rule: It enters as a plain enchantment and then becomes an Aura

    @pending
    Scenario: It is no Aura until the trigger resolves
      Given Bob has "Grizzly Bears" in graveyard
      And Alice has "Necromancy" in hand
      And Alice has unlimited mana
      When Alice casts "Necromancy"
      And the top of the stack resolves
      Then "Necromancy" is not an Aura
      When the stack resolves
      Then "Necromancy" is an Aura

  @ruling:necromancy:4eb56e40 @cr:702.16c
  Rule: A creature it cannot enchant is sacrificed

    @pending
    Scenario: White Knight comes and goes
      Given Bob has "White Knight" in graveyard
      And Alice has "Necromancy" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Necromancy"
      Then "White Knight" was sacrificed
      And "Necromancy" is in Alice's graveyard
