Feature: Goblin Trashmaster

  Background:
    Given Alice controls "Goblin Trashmaster" and "Raging Goblin"
    And Bob controls "Prodigal Sorcerer" and "Sol Ring"

  @ruling:goblin-trashmaster:5e01ee22
  Rule: Damage that a Goblin survived kills it if the Trashmaster leaves in the same turn

    Scenario: Sacrificing the Trashmaster kills the damaged Goblin
      When Bob activates and resolves "Prodigal Sorcerer" targeting "Raging Goblin"
      Then "Raging Goblin" is on the battlefield
      When Alice activates "Goblin Trashmaster" targeting "Sol Ring", sacrificing "Goblin Trashmaster"
      Then "Raging Goblin" is in Alice's graveyard

    Scenario: A turn later the damage has worn off
      When Bob activates and resolves "Prodigal Sorcerer" targeting "Raging Goblin"
      And the turn ends
      And Alice activates "Goblin Trashmaster" targeting "Sol Ring", sacrificing "Goblin Trashmaster"
      Then "Raging Goblin" is 1/1 and on the battlefield
