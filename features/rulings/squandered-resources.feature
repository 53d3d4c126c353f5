Feature: Squandered Resources

  @ruling:squandered-resources:4e3204a7 @cr:106.7
  Rule: A land that makes no mana can be sacrificed for nothing

    Scenario: Maze of Ith yields none
      Given Alice controls "Squandered Resources" and "Maze of Ith"
      And Alice has unlimited mana
      When Alice activates "Squandered Resources" sacrificing "Maze of Ith"
      Then "Maze of Ith" is in Alice's graveyard
      And Alice's mana pool is empty
