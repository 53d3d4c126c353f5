Feature: The Gitrog Monster

  @ruling:the-gitrog-monster:9d504176 @cr:603.2c
  Rule: Lands that arrive together draw one card

    Scenario: Armageddon takes three
      Given Alice controls "The Gitrog Monster" and 3 "Forest"
      And Alice has "Armageddon" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Armageddon"
      Then Alice has 1 card in hand
      And "The Gitrog Monster" has triggered 1 time
