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

  @ruling:aurelia-the-warleader:66ad6d9e @cr:508.4
  Rule: Entering as an attacker is not attacking for its trigger

    Scenario: Put in attacking, it untaps nothing
      Given Alice controls "Grizzly Bears"
      And Alice has "Aurelia, the Warleader" in hand
      When Alice attacks Bob with "Grizzly Bears"
      And Alice applies the effect "Put a creature card from your hand onto the battlefield tapped and attacking."
      Then "Aurelia, the Warleader" is attacking
      And "Aurelia, the Warleader" has not triggered
      And "Grizzly Bears" is tapped

    Scenario: Declared as an attacker, it untaps the Bears
      Given Alice controls "Grizzly Bears" and "Aurelia, the Warleader"
      When Alice attacks Bob with "Grizzly Bears" and "Aurelia, the Warleader"
      And the stack resolves
      Then "Grizzly Bears" is untapped
