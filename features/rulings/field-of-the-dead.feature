Feature: Field of the Dead

  @ruling:field-of-the-dead:0b3eebd3 @cr:603.4
  Rule: The Field and the new land both count

    Scenario: The seventh name makes a Zombie
      Given Alice controls "Field of the Dead", "Forest", "Island", "Swamp", "Mountain" and "Plains"
      And Alice has "Wastes" in hand
      When Alice plays "Wastes"
      And the stack resolves
      Then Alice controls 1 Zombie token

  @ruling:field-of-the-dead:cfd3102a @cr:603.6a
  Rule: Lands that enter together all count and all trigger

    Scenario: Two arriving on five make two Zombies
      Given Alice controls "Forest", "Island", "Swamp", "Mountain" and "Plains"
      When "Field of the Dead" and "Wastes" enter together under Alice's control
      And the stack resolves
      Then Alice controls 2 Zombie tokens

  @ruling:field-of-the-dead:8de5e5af @cr:201.2b
  Rule: Duplicates count once

    Scenario: Seven lands with six names make nothing
      Given Alice controls "Field of the Dead", 2 "Forest", "Island", "Swamp" and "Mountain"
      And Alice has "Plains" in hand
      When Alice plays "Plains"
      Then "Field of the Dead" has not triggered
      When "Wastes" enters under Alice's control
      And the stack resolves
      Then Alice controls 1 Zombie token
