Feature: Academy Manufactor

  @ruling:academy-manufactor:66569581 @cr:614.1a
  Rule: Each token becomes one of each kind

    Scenario: Two Treasures become two of each
      Given Alice controls "Academy Manufactor"
      When Alice applies the effect "Create two Treasure tokens."
      Then Alice controls 2 Clue tokens
      And Alice controls 2 Food tokens
      And Alice controls 2 Treasure tokens

  @ruling:academy-manufactor:1651bf6e @cr:614.5
  Rule: Two Manufactors triple each kind

    Scenario: One Food becomes nine tokens
      Given Alice controls 2 "Academy Manufactor"
      When Alice applies the effect "Create a Food token."
      Then Alice controls 3 Clue tokens
      And Alice controls 3 Food tokens
      And Alice controls 3 Treasure tokens
