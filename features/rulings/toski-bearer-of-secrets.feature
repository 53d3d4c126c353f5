Feature: Toski, Bearer of Secrets

  @ruling:toski-bearer-of-secrets:ebedc80c @cr:101.2
  Rule: Counterspells may target it and keep their other effects

    Scenario: Dismiss only draws a card
      Given Alice has "Toski, Bearer of Secrets" in hand
      And Bob has "Dismiss" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Toski, Bearer of Secrets"
      And Bob casts and resolves "Dismiss" targeting "Toski, Bearer of Secrets"
      Then "Toski, Bearer of Secrets" is on the battlefield
      And Bob has 1 card in hand

  @ruling:toski-bearer-of-secrets:d9056366 @cr:508.1d
  Rule: It is not forced to pay to attack

    Scenario: Propaganda lets it stay home
      Given Alice controls "Toski, Bearer of Secrets" and 2 "Forest"
      And Bob controls "Propaganda"
      When combat ends
      Then Bob has 20 life
      And "Toski, Bearer of Secrets" is untapped
      And it is Alice's second main phase

    Scenario: With no toll it must go in
      Given Alice controls "Toski, Bearer of Secrets"
      When combat ends
      Then Bob has 19 life
