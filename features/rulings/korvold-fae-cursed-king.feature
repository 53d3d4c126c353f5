Feature: Korvold, Fae-Cursed King

  @ruling:korvold-fae-cursed-king:939a3c37 @cr:603.1
  Rule: It rewards a sacrifice but is no way to make one

    Scenario: Nothing can be activated, but the attack trigger feeds it
      Given Alice controls "Korvold, Fae-Cursed King" and "Forest"
      And Alice has unlimited mana
      Then Alice cannot activate "Korvold, Fae-Cursed King"
      When Alice attacks Bob with "Korvold, Fae-Cursed King"
      And the stack resolves
      Then "Forest" was sacrificed
      And "Korvold, Fae-Cursed King" has 1 +1/+1 counter
      And Alice has 1 card in hand

  @ruling:korvold-fae-cursed-king:6414a2ca @cr:603.3
  Rule: A sacrifice made as a cost pays off before the spell or ability resolves

    Scenario: Village Rites waits
      Given Alice controls "Korvold, Fae-Cursed King" and "Grizzly Bears"
      And Alice has "Village Rites" in hand
      And Alice has unlimited mana
      When Alice casts "Village Rites" sacrificing "Grizzly Bears"
      And the top of the stack resolves
      Then "Korvold, Fae-Cursed King" is 5/5
      And Alice has 1 card in hand
      And the stack is "Village Rites"

    Scenario: Mogg Fanatic's ping waits
      Given Alice controls "Korvold, Fae-Cursed King" and "Mogg Fanatic"
      When Alice activates "Mogg Fanatic" targeting Bob
      And the top of the stack resolves
      Then "Korvold, Fae-Cursed King" is 5/5
      And Bob has 20 life
      And the stack has 1 object
