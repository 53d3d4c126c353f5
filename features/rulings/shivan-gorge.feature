Feature: Shivan Gorge

  Background:
    Given Alice controls "Torbran, Thane of Red Fell"
    And Alice has unlimited mana

  @ruling:shivan-gorge:f7bbe001
  Rule: The red mana in its cost does not make the Gorge a red source

    Scenario: Torbran adds nothing to the Gorge's damage
      Given Alice controls "Shivan Gorge"
      When Alice activates and resolves "Shivan Gorge"
      Then Bob has 19 life

    Scenario: Torbran adds 2 to a red creature's damage
      Given Alice controls "Prodigal Pyromancer"
      When Alice activates and resolves "Prodigal Pyromancer" targeting Bob
      Then Bob has 17 life
