Feature: Blasphemous Act

  @ruling:blasphemous-act:aade6478 @cr:601.2f @cr:202.3
  Rule: Increases are added before the discount, and mana value is untouched

    Scenario: A tax is swallowed by ten creatures
      Given Alice controls 10 "Grizzly Bears"
      And Bob controls "Sphere of Resistance"
      And Alice has "Blasphemous Act" in hand
      And Alice has unlimited mana
      Then "Blasphemous Act" would cost {R}
      When Alice casts "Blasphemous Act"
      Then "Blasphemous Act" has mana value 9
      And "Blasphemous Act" is on the stack

  @ruling:blasphemous-act:6b03907f @cr:118.7a
  Rule: The red mana is always owed

    Scenario: Twelve creatures leave one red to pay
      Given Alice controls 12 "Grizzly Bears"
      And Alice has "Blasphemous Act" in hand
      Then "Blasphemous Act" would cost {R}

  @ruling:blasphemous-act:8339ebdb @cr:601.2f @cr:601.2g
  Rule: The price is fixed before mana abilities are used

    Scenario: A Blood Pet sacrificed for mana still counted toward the discount
      Given Alice controls 2 "Grizzly Bears" and "Blood Pet"
      And Alice's mana pool is {R}{R}{R}{R}{R}
      And Alice has "Blasphemous Act" in hand
      When Alice casts "Blasphemous Act" tapping "Blood Pet" for {B} while paying
      Then "Blasphemous Act" is on the stack
      And Alice has "Blood Pet" in graveyard
      And Alice's mana pool is empty

  @ruling:blasphemous-act:469e58bc @cr:601.2f @cr:601.2i
  Rule: Nobody can act between announcing it and paying for it

    Scenario: Killing a creature in response does not raise the price
      Given Alice controls 7 "Mountain"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Blasphemous Act" in hand
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Alice casts "Blasphemous Act"
      And Bob casts and resolves "Shock" targeting "Grizzly Bears"
      Then Alice controls 7 tapped lands
      And "Hill Giant" died
