Feature: Mazirek, Kraul Death Priest

  @ruling:mazirek-kraul-death-priest:03e124f1 @cr:603.2
  Rule: It rewards sacrifices but offers none

    Scenario: It takes a Treasure's own ability to grow the team
      Given Alice controls "Mazirek, Kraul Death Priest" and "Grizzly Bears"
      And Alice controls 1 Treasure token
      And Alice has unlimited mana
      Then Alice cannot activate "Mazirek, Kraul Death Priest"
      When Alice taps the "Treasure" token for {B}
      And the stack resolves
      Then "Grizzly Bears" has 1 +1/+1 counter

  @ruling:mazirek-kraul-death-priest:9d52b55b @cr:603.3
  Rule: A sacrifice made as a cost gives counters before the spell or ability resolves

    Scenario: Village Rites waits
      Given Alice controls "Mazirek, Kraul Death Priest" and "Grizzly Bears"
      And Alice has "Village Rites" in hand
      And Alice has unlimited mana
      When Alice casts "Village Rites" sacrificing "Grizzly Bears"
      And the top of the stack resolves
      Then "Mazirek, Kraul Death Priest" is 3/3
      And the stack is "Village Rites"

    Scenario: Mogg Fanatic's ping waits
      Given Alice controls "Mazirek, Kraul Death Priest" and "Mogg Fanatic"
      When Alice activates "Mogg Fanatic" targeting Bob
      And the top of the stack resolves
      Then "Mazirek, Kraul Death Priest" is 3/3
      And Bob has 20 life
      And the stack has 1 object
