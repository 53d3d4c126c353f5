Feature: Sunken Hollow

  @ruling:sunken-hollow:01398626 @cr:305.8
  Rule: Lands of its own kind are not basic lands

    Scenario: Two typed duals do not untap it
      Given Alice controls "Prairie Stream" and "Canopy Vista"
      And Alice has "Sunken Hollow" in hand
      When Alice plays "Sunken Hollow"
      Then "Sunken Hollow" is tapped

    Scenario: Two basics do
      Given Alice controls 2 "Island"
      And Alice has "Sunken Hollow" in hand
      When Alice plays "Sunken Hollow"
      Then "Sunken Hollow" is on the battlefield and untapped

  @ruling:sunken-hollow:548510aa @cr:305.6
  Rule: Effects that ask only for the land type reach it

    Scenario: Boil destroys it
      Given Alice has "Sunken Hollow" and "Boil" in hand
      And Alice has unlimited mana
      When Alice plays "Sunken Hollow"
      Then "Sunken Hollow" is tapped
      When Alice casts and resolves "Boil"
      Then "Sunken Hollow" is in Alice's graveyard

  @ruling:sunken-hollow:778d89c9 @cr:614.12
  Rule: Basics that arrive with it are not counted

    Scenario: It enters tapped beside two basics
      When "Sunken Hollow", "Island" and "Swamp" enter together under Alice's control
      Then "Sunken Hollow" is tapped
