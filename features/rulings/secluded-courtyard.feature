Feature: Secluded Courtyard

  @ruling:secluded-courtyard:eaea21cc @cr:607.5a
  Rule: With no type chosen its colored mana is useless

    Scenario: The green mana cannot cast Llanowar Elves
      Given Alice controls "Secluded Courtyard"
      And Alice has "Llanowar Elves" in hand
      When Alice taps "Secluded Courtyard" for {G}
      Then Alice's mana pool is {G}
      And Alice cannot cast "Llanowar Elves" for lack of mana
