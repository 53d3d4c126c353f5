Feature: Managorger Hydra

  @ruling:managorger-hydra:80ec2e41 @cr:603.3
  Rule: It grows before the spell resolves

    Scenario: It outgrows a one-damage spell
      Given Alice controls "Managorger Hydra"
      And Bob has "Gut Shot" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Gut Shot" targeting "Managorger Hydra"
      Then "Managorger Hydra" is 2/2 and on the battlefield
