Feature: Raid Bombardment

  Background:
    Given Alice controls "Raid Bombardment" and "Grizzly Bears"
    And Alice has "Giant Growth" in hand
    And Alice has unlimited mana

  @ruling:raid-bombardment:bd77af40
  Rule: Power matters when the creature attacks, and is not looked at again

    Scenario: Pumping the attacker in response does not stop the damage
      When Alice attacks Bob with "Grizzly Bears"
      And Alice casts "Giant Growth" targeting "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is 5/5
      And Bob has 19 life

    Scenario: Pumping it before the attack stops the trigger
      When Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      And Alice attacks Bob with "Grizzly Bears"
      Then "Raid Bombardment" has not triggered
