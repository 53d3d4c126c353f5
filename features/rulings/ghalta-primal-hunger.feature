Feature: Ghalta, Primal Hunger

  @ruling:ghalta-primal-hunger:2a9c262a @cr:601.2f @cr:202.3
  Rule: Taxes come before the discount, and mana value stays twelve

    Scenario: Twelve power absorbs a tax too
      Given Alice controls 2 "Craw Wurm"
      And Bob controls "Sphere of Resistance"
      And Alice has "Ghalta, Primal Hunger" in hand
      And Alice has unlimited mana
      Then "Ghalta, Primal Hunger" would cost {G}{G}
      When Alice casts "Ghalta, Primal Hunger"
      Then "Ghalta, Primal Hunger" has mana value 12
      And "Ghalta, Primal Hunger" is on the stack

  @ruling:ghalta-primal-hunger:72d1aa3c @cr:601.2f @cr:601.2g
  Rule: The price is fixed before mana abilities are used

    Scenario: A sacrificed Blood Pet still gave its discount
      Given Alice controls "Craw Wurm" and "Blood Pet"
      And Alice's mana pool is {G}{G}{G}{G}
      And Alice has "Ghalta, Primal Hunger" in hand
      When Alice casts "Ghalta, Primal Hunger" tapping "Blood Pet" for {B} while paying
      Then "Ghalta, Primal Hunger" is on the stack
      And Alice's mana pool is empty

  @ruling:ghalta-primal-hunger:88ff39fb @cr:107.1b
  Rule: Negative power lowers the total

    Scenario: A Wurm beside a creature at minus two saves four
      Given Alice controls "Craw Wurm" and "Grizzly Bears"
      And Alice has "Ghalta, Primal Hunger" in hand
      When Alice applies the effect "Target creature gets -4/-0 until end of turn." targeting "Grizzly Bears"
      Then "Ghalta, Primal Hunger" would cost {6}{G}{G}

  @ruling:ghalta-primal-hunger:d009c9cb @cr:118.7a
  Rule: The green mana is always owed

    Scenario: Eighteen power leaves two green
      Given Alice controls 3 "Craw Wurm"
      And Alice has "Ghalta, Primal Hunger" in hand
      Then "Ghalta, Primal Hunger" would cost {G}{G}
