Feature: Fortified Village

  @ruling:fortified-village:539318f8 @cr:205.3i
  Rule: A nonbasic with the type can be revealed

    Scenario: Tundra lets it enter untapped
      Given Alice has "Tundra" in hand
      And Alice has "Fortified Village" in hand
      When Alice plays "Fortified Village"
      And Alice chooses "Tundra"
      Then "Fortified Village" is untapped and on the battlefield
      And "Tundra" was revealed

  @ruling:fortified-village:db5fcac2 @cr:205.3i
  Rule: The Village is neither Forest nor Plains

    Scenario: A second Village is no help
      Given Alice has "Fortified Village" called "played" in hand
      And Alice has "Fortified Village" called "held" in hand
      When Alice plays "played"
      Then "played" is tapped
