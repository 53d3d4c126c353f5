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
