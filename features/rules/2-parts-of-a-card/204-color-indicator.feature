Feature: Color indicator

  @cr:204.2
  Rule: An object is every color its indicator shows

    Scenario: A back face with no cost has two colors
      Given Alice controls "Ravager of the Fells"
      Then "Ravager of the Fells" is red and green
