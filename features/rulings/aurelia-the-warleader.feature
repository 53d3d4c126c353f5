Feature: Aurelia, the Warleader

  @ruling:aurelia-the-warleader:7fb9eef9
  Rule: Creatures that stayed home untap too

    Scenario: Tapped Bears untap
      Given Alice controls "Aurelia, the Warleader"
      And Alice controls "Grizzly Bears" tapped
      When Alice attacks Bob with "Aurelia, the Warleader"
      And the stack resolves
      Then "Grizzly Bears" is untapped

  @ruling:aurelia-the-warleader:6d79cc03 @cr:500.8 @cr:508.1a
  Rule: Nobody has to attack in the extra combat

    Scenario: Aurelia sits out the second one
      Given Alice controls "Aurelia, the Warleader"
      When Alice attacks Bob with "Aurelia, the Warleader"
      And the game moves to the end of combat step
      And the game moves to the next beginning of combat step
      Then it is Alice's turn
      When combat ends
      Then Bob has 17 life
