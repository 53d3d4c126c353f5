Feature: Reconfigure

  @cr:702.151a @cr:702.151b
  Rule: It attaches and unattaches, and is no creature while attached

    Scenario: The Battery goes on and comes off
      Given Alice controls "Rabbit Battery" and "Grizzly Bears"
      And Alice has unlimited mana
      Then Alice cannot activate ability 2 of "Rabbit Battery"
      When Alice activates and resolves ability 1 of "Rabbit Battery" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 3/3
      And "Rabbit Battery" is not a creature
      When Alice activates and resolves ability 2 of "Rabbit Battery"
      Then "Grizzly Bears" is 2/2
      And "Rabbit Battery" is a creature
