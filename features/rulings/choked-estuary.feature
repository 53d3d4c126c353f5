Feature: Choked Estuary

  @ruling:choked-estuary:b2ce61c1 @cr:205.3i
  Rule: A nonbasic with the type can be revealed

    Scenario: Tundra lets it enter untapped
      Given Alice has "Tundra" in hand
      And Alice has "Choked Estuary" in hand
      When Alice plays "Choked Estuary"
      And Alice chooses "Tundra"
      Then "Choked Estuary" is untapped and on the battlefield
      And "Tundra" was revealed

  @ruling:choked-estuary:1a4893fe @cr:205.3i
  Rule: Making blue or black mana does not give a land the type

    Scenario: A second Estuary is no help
      Given Alice has "Choked Estuary" called "played" in hand
      And Alice has "Choked Estuary" called "held" in hand
      When Alice plays "played"
      Then "played" is tapped

  @ruling:choked-estuary:efbe5fb6 @cr:614.12a
  Rule: A land entering with it from hand can be revealed

    Scenario: An Island arriving together is shown
      Given Alice has "Choked Estuary" and "Island" in hand
      When "Choked Estuary" and "Island" enter together under Alice's control
      And Alice chooses "Island"
      Then "Choked Estuary" is untapped and on the battlefield
      And "Island" was revealed

  @ruling:choked-estuary:e57e2265
  Rule: Revealing does not undo an instruction to enter tapped

    Scenario: Arboreal Grazer puts it in tapped anyway
      Given Alice has "Choked Estuary" and "Island" in hand
      And Alice has "Arboreal Grazer" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Arboreal Grazer"
      And Alice chooses "Choked Estuary"
      And Alice chooses "Island"
      Then "Choked Estuary" is tapped and on the battlefield
      And "Island" was revealed
