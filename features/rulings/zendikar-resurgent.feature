Feature: Zendikar Resurgent

  @ruling:zendikar-resurgent:470bd998 @cr:106.12a
  Rule: A land that makes two types earns one extra of either

    Scenario: Simic Growth Chamber gives three
      Given Alice controls "Zendikar Resurgent" and "Simic Growth Chamber"
      When Alice taps "Simic Growth Chamber" for mana
      And Alice chooses green
      Then Alice's mana pool is {G}{G}{U}

  @ruling:zendikar-resurgent:9662b798 @cr:603.3
  Rule: The draw precedes the creature

    Scenario: The card comes with the Bears on the stack
      Given Alice controls "Zendikar Resurgent"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And the top of the stack resolves
      Then Alice has 1 card in hand
      And "Grizzly Bears" is on the stack
