Feature: Frostboil Snarl

  @ruling:frostboil-snarl:25b3875a @cr:205.3i
  Rule: The revealed land need not be basic

    Scenario: Taiga lets it enter untapped
      Given Alice has "Taiga" in hand
      And Alice has "Frostboil Snarl" in hand
      When Alice plays "Frostboil Snarl"
      And Alice chooses "Taiga"
      Then "Frostboil Snarl" is untapped and on the battlefield
      And "Taiga" was revealed

  @ruling:frostboil-snarl:5c76e336 @cr:205.3i
  Rule: A Snarl has no land types

    Scenario: A second Snarl is no help
      Given Alice has "Frostboil Snarl" called "played" in hand
      And Alice has "Frostboil Snarl" called "held" in hand
      When Alice plays "played"
      Then "played" is tapped

  @ruling:frostboil-snarl:a8770e4a @cr:614.12a
  Rule: A land entering with it from hand can be revealed

    Scenario: A Mountain arriving together is shown
      Given Alice has "Frostboil Snarl" and "Mountain" in hand
      When "Frostboil Snarl" and "Mountain" enter together under Alice's control
      And Alice chooses "Mountain"
      Then "Frostboil Snarl" is untapped and on the battlefield
      And "Mountain" was revealed

  @ruling:frostboil-snarl:ffeb0fc3
  Rule: Revealing does not undo an instruction to enter tapped

    Scenario: Arboreal Grazer puts it in tapped anyway
      Given Alice has "Frostboil Snarl" and "Mountain" in hand
      And Alice has "Arboreal Grazer" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Arboreal Grazer"
      And Alice chooses "Frostboil Snarl"
      And Alice chooses "Mountain"
      Then "Frostboil Snarl" is tapped and on the battlefield
      And "Mountain" was revealed
